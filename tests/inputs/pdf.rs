use serde_json::json;
use zhcount::Settings;

use crate::common::{Folder, encode, story};
use crate::fixtures::{assert_refused, file, read, texts};

/// Builds a PDF whose fonts are not embedded. `/C` is Chinese, `/W` Western, and `/X` says nothing of its glyphs.
#[derive(Default)]
struct Pdf {
    /// Each page's stream, with any filter that it is in.
    pages: Vec<(Vec<u8>, &'static str)>,
    /// Each title with its page, from 0.
    bookmarks: Vec<(&'static str, usize)>,
    trailer: &'static str,
}

/// Draws its own text, and then itself twice.
const ENDLESS_FORM: &str = "/F Do";
const PICTURE: &str = "q 600 0 0 800 0 0 cm /I Do Q";

impl Pdf {
    fn of(pages: &[impl AsRef<str>]) -> Self {
        Self { pages: pages.iter().map(|page| (page.as_ref().into(), "")).collect(), ..Self::default() }
    }

    fn bytes(&self) -> Vec<u8> {
        let stream = |keys: &str, data: &[u8]| {
            [format!("<<{keys}/Length {}>>stream\n", data.len()).as_bytes(), data, b"\nendstream"].concat()
        };
        let font = |encoding: &str, ordering: &str| {
            let system = format!("/CIDSystemInfo<</Registry(Adobe)/Ordering({ordering})/Supplement 2>>");
            let descendant = format!("<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light{system}>>");
            format!(
                "<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/{encoding}/DescendantFonts[{descendant}]>>"
            )
        };
        let western = "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>";
        let fonts = format!("/C{}/X{}/W{western}", font("UniGB-UCS2-H", "GB1"), font("Identity-H", "Identity"));
        let page_number = |page: usize| 6 + 2 * page;
        let first_mark = page_number(self.pages.len());
        let kids: String = (0..self.pages.len()).map(|page| format!("{} 0 R ", page_number(page))).collect();
        let resources = format!("/Resources<</Font<<{fonts}>>/XObject<</I 4 0 R/F 5 0 R>>>>");
        let mut objects = vec![
            b"<</Type/Catalog/Pages 2 0 R/Outlines 3 0 R>>".to_vec(),
            format!("<</Type/Pages/Kids[{kids}]/Count {}/MediaBox[0 0 600 800]{resources}>>", self.pages.len()).into(),
            format!("<</First {first_mark} 0 R>>").into(),
            stream("/Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray", b"a"),
            stream(
                "/Subtype/Form/BBox[0 0 600 800]",
                format!("{} /F Do /F Do", line(50, 50, &"字".repeat(50))).as_bytes(),
            ),
        ];
        for (page, (contents, filter)) in self.pages.iter().enumerate() {
            objects.push(format!("<</Type/Page/Parent 2 0 R/Contents {} 0 R>>", page_number(page) + 1).into());
            objects.push(stream(filter, contents));
        }
        for (nth, &(title, page)) in self.bookmarks.iter().enumerate() {
            // The last leads back to the first, as in a damaged file.
            let next = first_mark + (nth + 1) % self.bookmarks.len();
            let target = format!("/Dest[{} 0 R/Fit]", page_number(page));
            objects.push(format!("<</Title<FEFF{}>{target}/Next {next} 0 R>>", hex(title)).into());
        }
        let mut pdf = b"%PDF-1.4\n".to_vec();
        let mut index = format!("xref\n0 {}\n0000000000 65535 f \n", objects.len() + 1);
        for (number, object) in (1..).zip(&objects) {
            index += &format!("{:010} 00000 n \n", pdf.len());
            pdf.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
        }
        let trailer = format!("trailer<</Size {}/Root 1 0 R{}>>", objects.len() + 1, self.trailer);
        pdf.extend(format!("{index}{trailer}\nstartxref\n{}\n%%EOF\n", pdf.len()).bytes());
        pdf
    }
}

fn hex(text: &str) -> String {
    text.encode_utf16().map(|unit| format!("{unit:04X}")).collect()
}

/// Text whose characters are 10 points wide, `depth` points from the top.
fn line(left: usize, depth: usize, text: &str) -> String {
    format!("BT /C 10 Tf {left} {} Td <{}> Tj ET\n", 800 - depth, hex(text))
}

fn rule(left: usize, top: usize, right: usize, bottom: usize) -> String {
    format!("{left} {} m {right} {} l S\n", 800 - top, 800 - bottom)
}

/// Sets paragraphs in columns that start at `lefts`, with lines of 20 characters, a running head and page numbers.
fn typeset(text: &str, lefts: &[usize]) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines().filter(|paragraph| !paragraph.trim().is_empty()) {
        let characters: Vec<_> = "　　".chars().chain(paragraph.trim().chars()).collect();
        lines.extend(characters.chunks(20).map(String::from_iter));
    }
    let page = |(number, lines): (usize, &[String])| {
        let body = lines.iter().enumerate().map(|(nth, text)| line(lefts[nth / 30], 100 + nth % 30 * 20, text));
        line(250, 40, "河边书局年度文集") + &body.collect::<String>() + &line(290, 770, &format!("- {number} -"))
    };
    (1..).zip(lines.chunks(30 * lefts.len())).map(page).collect()
}

#[test]
fn a_typeset_story_counts_as_its_text_does() {
    let story: String =
        story().lines().filter(|it| !it.contains(|c: char| c.is_ascii())).flat_map(|it| [it, "\n"]).collect();
    let expected = Folder::new().with("a.txt", &story).counts("a.txt");
    for columns in [&[100][..], &[80, 320]] {
        assert_eq!(Folder::new().with("a.pdf", Pdf::of(&typeset(&story, columns)).bytes()).counts("a.pdf"), expected);
    }
}

#[test]
fn a_hit_gives_its_page_also_within_a_paragraph() {
    let text = format!("渡口{}渡口{}渡口。", "水".repeat(595), "水".repeat(700));
    let folder = Folder::new().with("a.pdf", Pdf::of(&typeset(&text, &[100])).bytes());
    let hits = folder.json("kwic a.pdf --term 渡口")["hits"].clone();
    assert_eq!([&hits[0]["page"], &hits[1]["page"], &hits[2]["page"]], [&json!(1), &json!(1), &json!(3)]);
    assert!(folder.run("kwic a.pdf --term 渡口").output().contains("p. 3"));
}

#[test]
fn lines_are_joined_within_a_cell_and_never_between_two() {
    let mut table = [100, 142, 184].map(|left| rule(left, 88, left, 148)).concat();
    table += &[88, 118, 133, 148].map(|depth| rule(100, depth, 184, depth)).concat();
    for (left, depth, text) in [
        (101, 100, "发展区块"),
        (101, 113, "链的图书"),
        (143, 100, "馆藏资料"),
        (101, 129, "馆内图书"),
        (143, 129, "馆外"),
        (101, 144, "馆长"),
    ] {
        table += &line(left, depth, text);
    }
    assert_eq!(
        texts("-", Pdf::of(&[table]).bytes(), &[]),
        ["发展区块链的图书", "馆藏资料", "馆内图书", "馆外", "馆长"]
    );
    let row = |depth| line(100, depth, "馆内的各种中文和外文图书") + &line(400, depth, "馆外的各种中文和外文图书");
    assert_eq!(texts("-", Pdf::of(&[[100, 115, 130].map(row).concat()]).bytes(), &[]).len(), 3);
}

#[test]
fn a_line_reads_as_it_looks_however_it_was_drawn() {
    let bold = line(100, 100, "图书馆") + &format!("q 1 0 0 1 0.3 0 cm {} Q\n", line(100, 100, "图书馆"));
    let out_of_order = line(130, 200, "馆里") + &line(100, 200, "在图书");
    let western = "BT /W 10 Tf 100 500 Td [(two) -400 (wo) 30 (rds)] TJ ET\n";
    let page = [&bold, &out_of_order, western, &line(700, 400, "页外")].concat();
    assert_eq!(texts("-", Pdf::of(&[page]).bytes(), &[]), ["图书馆", "在图书馆里", "two words"]);
    let bytes: String = encode("图书馆", "gbk").iter().map(|byte| format!("{byte:02X}")).collect();
    assert_eq!(texts("-", Pdf::of(&[format!("BT /W 10 Tf 100 500 Td <{bytes}> Tj ET")]).bytes(), &[]), ["图书馆"]);
}

#[test]
fn bookmarks_are_chapters() {
    let pages = ["起风", "", "落雨"].map(|title| line(100, 300, title) + &line(100, 330, "渡口的船来了。"));
    let pdf = Pdf { bookmarks: vec![("起风", 0), ("OLE_LINK3", 1), ("二、落雨", 2)], ..Pdf::of(&pages) };
    let trend = Folder::new().with("a.pdf", pdf.bytes()).json("trend a.pdf --term 渡口");
    assert_eq!([&trend["sections"][0]["title"], &trend["sections"][1]["title"]], ["起风", "落雨"]);
    assert_eq!(trend["terms"][0]["counts"], json!([2, 1]));
}

#[test]
fn what_cannot_be_read_says_why() {
    let (sound, unknown) = (line(100, 300, "图书馆"), "BT /X 10 Tf 100 500 Td <010101020103> Tj ET");
    assert_refused("a.pdf", Pdf::of(&[PICTURE, PICTURE]).bytes(), &[], &["scanned", "OCR"]);
    assert_refused("a.pdf", Pdf::of(&[unknown]).bytes(), &[], &["cannot be decoded"]);
    let trailer = "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4\
        /O(01234567890123456789012345678901)/U(01234567890123456789012345678901)>>";
    assert_refused("a.pdf", Pdf { trailer, ..Pdf::of(&[&sound]) }.bytes(), &[], &["locked", "password"]);
    let whole = Pdf::of(&[&sound, &sound]).bytes();
    assert_refused("a.pdf", &whole[..whole.len() * 3 / 4], &[], &["truncated"]);

    let mut mixed = Pdf::of(&[&sound, PICTURE, unknown, &sound]);
    mixed.pages.push((b"\x78\x9C\xFF\xFF\xFF".to_vec(), "/Filter/FlateDecode"));
    let notices = Folder::new().with("a.pdf", mixed.bytes()).run("a.pdf").stderr;
    assert!(notices.contains("(2) with a picture") && notices.contains("decoded on 2 page(s) (3, 5)"), "{notices}");
}

#[test]
fn a_pdf_is_bounded() {
    assert_refused("a.pdf", Pdf::of(&[ENDLESS_FORM]).bytes(), &[], &["limit of 2000000 shapes"]);
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::copy(&mut std::io::Read::take(std::io::repeat(b' '), 129 << 20), &mut packer).unwrap();
    let pages = vec![(packer.finish().unwrap(), "/Filter/FlateDecode")];
    assert_refused("a.pdf", Pdf { pages, ..Pdf::default() }.bytes(), &[], &["limit of 128 MB"]);
}

#[test]
fn any_damaged_byte_gives_passages_or_an_error_that_names_the_file() {
    let whole =
        Pdf { bookmarks: vec![("图书馆", 0)], ..Pdf::of(&[line(100, 300, "图书馆") + &rule(0, 1, 9, 1)]) }.bytes();
    for at in (0..whole.len()).step_by(23) {
        let mut damaged = whole.clone();
        damaged[at] = b"9/[<\0"[at % 5];
        if let Err(error) = read(file("a.pdf", damaged), Settings::default()) {
            assert!(error.to_string().starts_with("a.pdf: "), "{error}");
        }
    }
}
