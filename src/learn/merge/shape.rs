//! What a name's spelling says of its bearer.

use crate::fold::CharSet;
use crate::learn::book::is_joint;
use crate::learn::model::Model;
use crate::learn::titles::{self, FAMILIAR_PREFIXES, Title};

/// A name as a stem and a title: 周|先生, 老|李, 蓉|儿.
#[derive(Clone, Copy)]
pub(super) struct Titled<'t> {
    pub stem: &'t [char],
    /// Empty after a familiar prefix.
    pub title: &'t [char],
    pub kind: Title,
}

pub(super) fn titled<'t>(name: &'t [char], model: &Model) -> Option<Titled<'t>> {
    match name {
        [prefix, stem @ ..] if is_familiar(*prefix) && (stem.len() == 1 || model.is_surname(stem)) => {
            Some(Titled { stem, title: &[], kind: Title::Own })
        }
        _ => titles::split_title(name).map(|(stem, kind)| Titled { stem, title: &name[stem.len()..], kind }),
    }
}

fn is_familiar(prefix: char) -> bool {
    FAMILIAR_PREFIXES.contains(&prefix) || prefix == '大'
}

/// The length of the surname, if `name` is a Chinese surname and a given name.
pub(super) fn chinese_surname_len(name: &[char], model: &Model) -> Option<usize> {
    let (len, _) = model.surname(name).filter(|&(len, _)| (1..=2).contains(&(name.len() - len)))?;
    titled(name, model).is_none_or(|titled| titled.stem.len() > len).then_some(len)
}

/// The given name and the family name of a foreign or Japanese name that has more than one part. A patronymic is
/// neither.
pub(super) fn given_and_family<'t>(name: &'t [char], model: &Model) -> [Option<&'t [char]>; 2] {
    let bare = titled(name, model).map_or(name, |titled| titled.stem);
    let mut parts = bare.split(|&c| is_joint(c));
    match (parts.next(), parts.next_back()) {
        (given, Some([.., '维' | '内' | '季' | '里' | '伊', '奇'] | [.., '芙' | '夫', '娜'])) => [given, None],
        (given, Some(family)) => [given, Some(family)],
        _ if bare.len() > 2 && model.is_japanese_surname(&bare[..2]) => [Some(&bare[2..]), Some(&bare[..2])],
        _ => [None; 2],
    }
}

/// Whether a Chinese name is spelled as only women's are.
pub(super) fn is_feminine(name: &[char]) -> bool {
    static FEMININE: CharSet =
        CharSet::of("娘姑妹姐妃嫣婷娟娜娥婉妮妙娇媚媛嫦姬姗珊琳莲蓉芙芳菱菊兰薇莉茜芷萍萱钗黛莺燕翠丽淑玲瑶绮纨雯柔");
    name.len() <= 3 && name[1..].iter().any(|&c| FEMININE.contains(c))
}

/// The family name that `name` may have: a titled name's stem, a foreign name's last part, or a surname.
pub(super) fn family<'t>(name: &'t [char], model: &Model) -> Option<&'t [char]> {
    let stem = titled(name, model).map(|titled| titled.stem);
    let bare = stem.unwrap_or(name);
    if let Some(joint) = bare.iter().rposition(|&c| is_joint(c)) {
        Some(&bare[joint + 1..])
    } else if bare.len() >= 2 && model.is_japanese_surname(&bare[..2]) {
        Some(&bare[..2])
    } else if bare.len() > 1
        && model.is_foreign(bare)
        && (bare.len() > 3 || model.surname(bare).is_none() || stem.is_some())
    {
        Some(bare)
    } else {
        model.surname(bare).map(|(len, _)| &bare[..len]).or(stem)
    }
}

/// The probability that a name of two characters lacks its surname (少安), rather than being whole (曹操).
pub(super) fn chance_of_given_name(name: &[char], model: &Model) -> f32 {
    if name[0] == '老' || model.is_surname(name) || titles::split_title(name).is_some() {
        return 0.0;
    }
    let odds = model.odds(name[0]);
    let as_surname = if odds.surname > 0.0 { odds.surname.exp() } else { 0.0 };
    let as_given = odds.given_share.exp() + 1.0;
    as_given / (as_given + as_surname)
}
