//! Words in a font of the user's choice. Their ink is measured, as a brush or an italic reaches beyond its square.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;
use resvg::tiny_skia::PathSegment;
use resvg::usvg::fontdb::{Database, FaceInfo, Family, Query, Source, Weight};
use resvg::usvg::{self, Group, Node};

use crate::error::{Error, Result};
use crate::render::chart::cloud::Extent;
use crate::render::chart::labels::{ems, is_square};
use crate::render::chart::png::{installed_fonts, lacking, typeset};
use crate::render::chart::scene::BASELINE;
use crate::render::markup;

/// The size at which words are measured. Whole numbers are then fine enough for their outlines.
pub(super) const EM: f64 = 1000.0;
/// The Chinese sans-serif fonts of each system, as in `templates/chart.css`.
const USUAL_FAMILIES: &str =
    "Noto Sans CJK SC, Source Han Sans SC, PingFang SC, Microsoft YaHei, Noto Sans SC, WenQuanYi Micro Hei, sans-serif";
const EXTENSIONS: [&str; 6] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"];

pub(super) struct Font {
    /// As the user named it.
    given: String,
    file: Option<PathBuf>,
    face: FaceInfo,
}

pub(super) enum Lettering {
    Text {
        text: String,
        families: String,
        weight: u16,
        /// The width that it is held to, in case the viewer sets it in another font.
        ems: Option<f64>,
    },
    /// Path data at the size of [`EM`], from the middle of the baseline.
    Outline(String),
}

#[derive(Template)]
#[template(path = "specimen.svg")]
struct Specimen<'a> {
    words: &'a [String],
    families: &'a str,
    weight: u16,
}

impl Lettering {
    pub fn in_any_font(text: String) -> (Extent, Self) {
        let (extent, ems) = (Extent::guessed(&text), (!is_square(&text)).then(|| ems(&text)));
        (extent, Self::Text { text, families: USUAL_FAMILIES.to_owned(), weight: Weight::BOLD.0, ems })
    }
}

impl Font {
    pub fn find(given: &str) -> Result<Self> {
        let path = Path::new(given);
        let has_extension =
            path.extension().is_some_and(|own| EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)));
        let file = (has_extension || given.contains(std::path::is_separator)).then(|| path.to_owned());
        let face = if file.is_some() { face_in(path)? } else { installed_face(given)? };
        Ok(Self { given: given.to_owned(), file, face })
    }

    pub fn file(&self) -> Option<&PathBuf> {
        self.file.as_ref()
    }

    /// An installed font is named in the picture. A file's glyphs go into it as outlines, as no viewer has that file.
    pub fn set(&self, words: &[String]) -> Result<Vec<(Extent, Lettering)>> {
        let family = self.face.families.first().map_or("", |(name, _)| name);
        let (families, weight) = (format!("'{}'", family.replace(['\'', '\\'], "")), self.face.weight.0);
        let specimen = markup::render(&Specimen { words, families: &families, weight });
        let mut fonts = Database::new();
        fonts.push_face_info(self.face.clone());
        let (mut tree, missing) = typeset(&specimen, fonts.clone())?;
        let has_none = |word: &String| word.chars().all(|c| missing.contains(&c));
        if words.iter().filter(|word| has_none(word)).count() * 2 > words.len() {
            let cause = format!("this font lacks most of the characters, such as {}", lacking(&missing));
            return Err(Error::invalid(&self.given, None, format!("{cause}; choose a Chinese font")));
        }
        if !missing.is_empty() {
            // A decorative font has only the common characters, so the installed fonts supply the rest.
            for face in installed_fonts().faces().filter(|face| face.families != self.face.families) {
                fonts.push_face_info(face.clone());
            }
            let still_missing;
            (tree, still_missing) = typeset(&specimen, fonts)?;
            if !still_missing.is_empty() {
                let cause = format!("neither this font nor an installed one has {}", lacking(&still_missing));
                return Err(Error::invalid(&self.given, None, cause));
            }
        }

        let mut set = Vec::new();
        for (at, word) in words.iter().enumerate() {
            // A word of spaces or joiners alone has no ink.
            let Some(Node::Text(text)) = tree.node_by_id(&format!("w{at}")) else {
                set.push((Extent::guessed(word), Lettering::Outline(String::new())));
                continue;
            };
            let lettering = if self.file.is_some() || word.chars().any(|c| missing.contains(&c)) {
                let mut data = String::new();
                trace(text.flattened(), &mut data);
                Lettering::Outline(data)
            } else {
                let ems = (!is_square(word)).then(|| f64::from(text.bounding_box().width()) / EM);
                Lettering::Text { text: word.clone(), families: format!("{families}, {USUAL_FAMILIES}"), weight, ems }
            };
            set.push((extent_of(text), lettering));
        }
        Ok(set)
    }
}

fn face_in(path: &Path) -> Result<FaceInfo> {
    if !fs::metadata(path).map_err(Error::io(path.display()))?.is_file() {
        return Err(Error::invalid(path.display(), None, "a font is a .ttf, .otf or .ttc file"));
    }
    let mut fonts = Database::new();
    fonts.load_font_source(Source::File(path.to_owned()));
    // A collection has a face for each region, and Japan's comes first.
    let for_china = fonts.faces().find(|face| face.families.iter().any(|(name, _)| name.ends_with(" SC")));
    let face = for_china.or(fonts.faces().next()).cloned();
    face.ok_or_else(|| Error::invalid(path.display(), None, "this is no TrueType or OpenType font"))
}

/// The family's bold face, or the nearest that it has.
fn installed_face(given: &str) -> Result<FaceInfo> {
    let fonts = installed_fonts();
    let mut names = fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name);
    let name = names.find(|name| name.eq_ignore_ascii_case(given.trim()));
    let query =
        |name| fonts.query(&Query { families: &[Family::Name(name)], weight: Weight::BOLD, ..Query::default() });
    let face = name.and_then(|name| fonts.face(query(name)?)).cloned();
    face.ok_or_else(|| {
        Error::usage(format!("no installed font is named {given:?}; name one that is, or a .ttf, .otf or .ttc file"))
    })
}

/// The box around both a word's ink and its em squares, so that it has room in a viewer's stand-in font too.
fn extent_of(text: &usvg::Text) -> Extent {
    let in_ems = |length: f32| f64::from(length) / EM;
    let half_advance = in_ems(text.bounding_box().width()) / 2.0;
    let ink = text.flattened().bounding_box().map_or([0.0; 4], |it| [it.left(), it.right(), it.top(), it.bottom()]);
    let [left, right] = [in_ems(ink[0]).min(-half_advance), in_ems(ink[1]).max(half_advance)];
    let [top, bottom] = [(in_ems(ink[2]) + BASELINE).min(-0.5), (in_ems(ink[3]) + BASELINE).max(0.5)];
    Extent { size: [right - left, bottom - top], offset: [left.midpoint(right), top.midpoint(bottom)] }
}

fn trace(group: &Group, data: &mut String) {
    for node in group.children() {
        match node {
            Node::Group(group) => trace(group, data),
            Node::Path(path) => {
                let placed = path.data().clone().transform(path.abs_transform());
                placed.iter().flat_map(|path| path.segments()).for_each(|segment| write_segment(segment, data));
            }
            _ => {}
        }
    }
}

fn write_segment(segment: PathSegment, data: &mut String) {
    let (command, points) = match segment {
        PathSegment::MoveTo(to) => ('M', &[to][..]),
        PathSegment::LineTo(to) => ('L', &[to][..]),
        PathSegment::QuadTo(control, to) => ('Q', &[control, to][..]),
        PathSegment::CubicTo(first, second, to) => ('C', &[first, second, to][..]),
        PathSegment::Close => ('Z', &[][..]),
    };
    data.push(command);
    for point in points {
        let _ = write!(data, "{:.0} {:.0} ", point.x, point.y);
    }
}
