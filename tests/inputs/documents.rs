use zhcount::Settings;

use crate::common::{Folder, encode, story};
use crate::fixtures::{assert_refused, docx, epub, file, gzip, read, texts, xlsx, zip, zstd};

fn headings(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let passages = read(file(name, bytes), Settings::default()).unwrap();
    passages.into_iter().filter_map(|(text, place)| Some(format!("{} {text}", place.heading?))).collect()
}

#[test]
fn the_same_text_in_every_container_gives_the_same_counts() {
    let story = story();
    let each = |shape: &dyn Fn(&str) -> String| story.lines().map(shape).collect::<String>();
    let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    let html = each(&|line| format!("<p>{}</p>\n", escaped(line)));
    let runs =
        |line: &str| line.chars().map(|c| format!("<w:r><w:t>{}</w:t></w:r>", escaped(&c.to_string()))).collect();
    let word = docx(each(&|line| format!("<w:p>{}</w:p>", String::from_iter::<Vec<String>>(runs(line)))));
    let rows: Vec<_> = ["text"].into_iter().chain(story.lines()).map(|line| [line]).collect();
    let cues = each(&|line| format!("1\n00:00:01,000 --> 00:00:02,000\n{line}\n\n"));
    let (start, end) = story.as_bytes().split_at(1001);
    let files: [(&str, Vec<u8>); 14] = [
        ("a.txt.gz", [gzip(start), gzip(end)].concat()),
        ("a.txt.zst", [zstd(start), zstd(end)].concat()),
        ("a.md", story.replace('\n', "\r\n").into()),
        ("a.html", encode(&html, "gb18030")),
        ("a.html.gz", gzip(&html)),
        ("a.epub", epub(&[("a.xhtml", html.as_bytes())], "")),
        ("a.docx.zst", zstd(&word)),
        ("misnamed.doc", word),
        ("a.csv", format!("text\n{}", each(&|line| format!("\"{}\"\n", line.replace('"', "\"\"")))).into()),
        ("a.jsonl", each(&|line| format!("{}\n", serde_json::json!({ "text": line }))).into()),
        ("a.xlsx", xlsx(&[&rows.iter().map(|row| &row[..]).collect::<Vec<_>>()])),
        ("a.srt", encode(&cues, "utf-16le")),
        ("a.vtt", format!("WEBVTT\n\n{cues}").into()),
        ("page", format!("<!DOCTYPE html>{html}").into()),
    ];
    let expected = Folder::new().with("a.txt", &story).counts("a.txt");
    for (name, bytes) in files {
        assert_eq!(Folder::new().with(name, bytes).counts(name), expected, "{name}");
    }
}

#[test]
fn html_is_what_a_browser_shows() {
    let page = "<title>站名</title><script src=a />\n<script>if (a<b) 学校('</p>')</script><style>p{}</style>\
        <h2>第一章<br>开端</h2><p>图<b>书</b>\n  馆 and\nmore<!-- 注 --><p><ruby>汉<rp>(<rt>han<rp>)</ruby>字&amp;\
        <table><td>图书<td>馆子</table><template><p>模板</template><pre>甲\n乙</pre>";
    assert_eq!(texts("a.html", page, &[]), ["第一章 开端", "图书馆 and more", "汉字&", "图书", "馆子", "甲", "乙"]);
    assert_eq!(headings("a.html", page), ["2 第一章 开端"]);
}

#[test]
fn markdown_headings_are_those_outside_code() {
    assert_eq!(headings("a.md", "# 书\n#话题\n```\n# 注释\n```\n## 章\n"), ["1 # 书", "2 ## 章"]);
    assert_eq!(headings("a.txt", "# 书\n"), [""; 0]);
}

#[test]
fn docx_reads_as_it_would_with_changes_accepted() {
    let document = docx(
        r#"<w:p><w:pPr><w:pStyle w:val="mine"/><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>开端</w:t></w:r></w:p><w:p/>
        <w:p><w:r><w:t>图</w:t></w:r><w:del><w:r><w:delText>画</w:delText></w:r></w:del>
        <w:ins><w:r><w:t>书</w:t></w:r></w:ins><w:r><w:instrText>PAGE</w:instrText></w:r>
        <w:ruby><w:rt><w:r><w:t>guan</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>馆</w:t></w:r></w:rubyBase></w:ruby>
        <mc:Choice><w:p><w:r><w:t>文本框</w:t></w:r></w:p></mc:Choice>
        <mc:Fallback><w:p><w:r><w:t>文本框</w:t></w:r></w:p></mc:Fallback>
        <w:r><w:tab/><w:t>A&amp;&#x42;</w:t><w:br/><w:t>学校</w:t></w:r></w:p>"#,
    );
    assert_eq!(texts("-", &document, &[]), ["开端", "文本框", "图书馆\tA&B", "学校"]);
    assert_eq!(headings("a.docx", &document), ["1 开端"]);
}

#[test]
fn an_epub_is_read_in_order_with_its_contents_as_headings() {
    let point = |target, inner| {
        format!(r#"<navPoint><navLabel><text>目</text></navLabel><content src="{target}"/>{inner}</navPoint>"#)
    };
    let contents = point("z.xhtml", point("z.xhtml#two", String::new())) + &point("a.xhtml", String::new());
    let first = "<p>上卷</p><h1>题记</h1><p>甲</p><a id='two'/><h3>第二章</h3>";
    let book =
        epub(&[("z.xhtml", first.as_bytes()), ("a.xhtml", &encode("<title/><div>下卷的开头</div>", "gbk"))], &contents);
    assert_eq!(texts("a.epub", &book, &[]), ["上卷", "题记", "甲", "第二章", "下卷的开头"]);
    assert_eq!(headings("a.epub", &book), ["1 上卷", "3 题记", "2 第二章", "1 下卷的开头"]);
}

#[test]
fn subtitles_are_what_is_said() {
    let srt =
        "1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}<i>你好</i>\r\n1984\r\n\r\n2\r\n0:00:03,0 --> 0:00:04,0\r\na<b";
    let vtt = "WEBVTT - 标题\nKind: captions\n\nNOTE 备注\n两行\n\nSTYLE\n::cue {}\n\n开场\n00:01.000 --> 00:02.000 line:0\n\
        <v 张三>你<00:01.500><c.red>好</c>\n1984\n\n00:03.000 --> 00:04.000\na&lt;b\n";
    for (name, subtitles) in [("a.srt", srt), ("-", srt), ("a.vtt", vtt), ("-", vtt)] {
        assert_eq!(texts(name, subtitles, &[]), ["你好", "1984", "a<b"]);
    }
    assert_refused("a.srt", "1\n00:00:01,000 --> 00:00:02,000\n好\n\n2\n00:00:0", &[], &["a.srt:6:", "truncated"]);
}

#[test]
fn a_truncated_container_is_never_a_short_count() {
    let story = story();
    for (name, whole) in [
        ("a.gz", gzip(&story)),
        ("a.zst", zstd(&story)),
        ("a.docx", docx("<w:p/>")),
        ("a.epub", epub(&[("a.xhtml", story.as_bytes())], "")),
        ("a.xlsx", xlsx(&[&[&["好"]]])),
    ] {
        for kept in [0, 1, 3, 20, whole.len() / 2, whole.len() - 4] {
            assert_refused(name, &whole[..kept], &[], &["truncated"]);
        }
    }
    let cut_off = zip(&[("word/document.xml", "<w:document><w:p><w:t>好</w:t></w:p><w:p>".as_bytes())]);
    assert_refused("a.docx", cut_off, &[], &["a.docx:2:", "truncated"]);
    let lines = gzip("好\n".repeat(100_000));
    assert_refused("a.gz", &lines[..lines.len() - 4], &[], &["a.gz:100001:"]);
}

#[test]
fn what_is_not_text_is_refused_with_advice() {
    let noise: Vec<u8> = (0..4000_u32).map(|n| (n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let tar = [&b"a.txt"[..], &[0; 252], b"ustar\0", &[0; 249], "学校".as_bytes()].concat();
    assert_refused("a.docx", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", &[], &["password", ".docx"]);
    assert_refused("-", b"\x89PNG\r\n\x1A\n", &[], &["image"]);
    assert_refused("-", &noise, &[], &["binary"]);
    assert_refused("-", [0; 100], &[], &["binary"]);
    assert_refused("a.txt", &noise, &[], &["binary"]);
    assert_refused("-", gzip(tar), &[], &["unpack"]);
    assert_refused("a.zip", zip(&[("a.txt", b"x")]), &[], &["unpack"]);
    assert_refused("a.epub", epub(&[("a.xhtml", &noise)], ""), &[], &["DRM"]);
}

#[test]
fn hidden_elements_end_where_a_browser_ends_them() {
    let page = r#"<body style="display:none"><div hidden>隐<div>藏</div><br>着</div>
        <p>图<span style="color:red; DISPLAY: none">告</span>书
        <p hidden>隐藏<p>甲<img hidden>乙<ul><li hidden>隐<ul><li>藏</ul><li>丙</ul><video><source><p>浏览器</video>
        <div><span hidden>没关</div><p hidden="until-found">丁<div style="visibility: hidden">戊</div>"#;
    assert_eq!(texts("a.html", page, &[]), ["图书", "甲乙", "丙", "丁", "戊"]);
}

#[test]
fn docx_is_what_word_shows() {
    let run = |inner: &str| format!("<w:r>{inner}</w:r>");
    let text = |text: &str| run(&format!("<w:t>{text}</w:t>"));
    let field = |instruction: &str| {
        run("<w:fldChar/>") + &run(&format!("<w:instrText>{instruction}</w:instrText>")) + &run("<w:fldChar/>")
    };
    let control = |property: &str| format!("<w:sdt><w:sdtPr>{property}</w:sdtPr>{}</w:sdt>", text("提示"));
    let paragraphs = [
        text("春天") + &field(" PAGEREF _Toc1 \\h") + &text("17"),
        control("<w:showingPlcHdr/>") + &control(r#"<w:docPartGallery w:val="Table of Contents"/>"#) + &text("正文"),
        run("<w:rPr><w:vanish/></w:rPr><w:t>隐藏</w:t>")
            + &run(r#"<w:rPr><w:vanish w:val="0"/></w:rPr><w:t>可见</w:t>"#),
        "<w:pPr><w:rPr><w:del/><w:vanish/></w:rPr></w:pPr>".to_owned() + &field(r"EQ \* jc0 \o\ad(\s\up 9(pú),葡)"),
        text("萄12") + &run("<w:sym/>") + &text("34") + &run(r#"<w16se:symEx w16se:char="1F600"/>"#),
    ];
    let document = docx(paragraphs.map(|paragraph| format!("<w:p>{paragraph}</w:p>")).concat());
    assert_eq!(texts("a.docx", document, &[]), ["正文", "可见", "葡萄12 34😀"]);
}

#[test]
fn an_epub_is_its_text_without_its_apparatus() {
    let container = br#"<container><rootfiles>
        <rootfile full-path="p.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"#;
    let package = br#"<package version="3.0"><metadata/><manifest>
        <item id="n" href="n" media-type="application/xhtml+xml" properties="nav"/>
        <item id="t" href="t" media-type="application/xhtml+xml"/><item id="s" href="s" media-type="image/svg+xml"/>
        <item id="i" href="i" media-type="image/png" fallback="f"/><item id="f" href="f" media-type="text/html"/>
        </manifest><spine><itemref idref="n"/><itemref idref="t"/><itemref idref="s"/><itemref idref="i"/></spine>
        <guide><reference type="toc" href="t" title="t"/></guide></package>"#;
    let nav =
        r#"<html><nav epub:type="toc"><h1>目录</h1><ol><li><a href="s">春天</a></li></ol></nav><p>序言</p></html>"#;
    let marks = r#"<p>葡<span epub:type="pagebreak">17</span>萄1998<a role="doc-noteref" href="n">2</a>年</p>"#;
    let mut book = zip(&[
        ("META-INF/container.xml", container),
        ("p.opf", package),
        ("n", nav.as_bytes()),
        ("t", r#"<p><a href="s">春天</a></p><p>献词</p>"#.as_bytes()),
        ("s", "<svg><desc>说明</desc><text>图<tspan>画</tspan></text></svg>".as_bytes()),
        ("i", b"\x89PNG"),
        ("f", marks.as_bytes()),
    ]);
    // Some makers miscount the parts on this disk, in the zip's last record.
    let count = book.len() - 14;
    book[count] *= 2;
    assert_eq!(texts("a.epub", book, &[]), ["序言", "献词", "图画", "葡萄1998年"]);
}

#[test]
fn zeros_after_a_gzip_member_are_padding() {
    assert_eq!(texts("a.gz", [gzip("甲\n"), vec![0; 99_999], gzip("乙"), vec![0; 512]].concat(), &[]), ["甲", "乙"]);
}
