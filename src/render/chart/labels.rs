//! Measuring and shortening text. No font is read, so that a picture is the same everywhere.

use unicode_width::UnicodeWidthChar;

use crate::render::markup::abridged;

/// Whether each character is one em square in every font.
pub(super) fn is_square(text: &str) -> bool {
    text.chars().all(crate::fold::is_han)
}

fn width(c: char) -> f64 {
    match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | '\'' => 0.3,
        'f' | 'r' | 't' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 0.92,
        'A'..='Z' => 0.7,
        '…' | '·' => 1.0,
        _ => [0.0, 0.6, 1.0][c.width().unwrap_or(1).min(2)],
    }
}

/// The width of `text` in a common sans-serif font.
pub(super) fn ems(text: &str) -> f64 {
    text.chars().map(width).sum::<f64>().max(width(' '))
}

pub(super) fn widest<'a>(labels: impl IntoIterator<Item = &'a String>) -> f64 {
    labels.into_iter().map(|label| ems(label)).fold(0.0, f64::max)
}

/// The bytes of the first `characters` that fit into `most` ems.
fn fitting(characters: impl Iterator<Item = char>, most: f64) -> usize {
    let (mut bytes, mut taken) = (0, 0.0);
    for c in characters {
        taken += width(c);
        if taken > most {
            break;
        }
        bytes += c.len_utf8();
    }
    bytes
}

/// `text`, cut short if it is wider than `most` ems.
pub(super) fn clipped(text: &str, most: f64) -> String {
    let text = abridged(text);
    if ems(&text) <= most {
        return text.into_owned();
    }
    format!("{}…", &text[..fitting(text.chars(), most - width('…'))])
}

/// Labels of at most `most` ems that can be told apart, even where the `names` start alike.
pub(super) fn told_apart(names: &[impl AsRef<str>], most: f64) -> Vec<String> {
    let names: Vec<_> = names.iter().map(|name| abridged(name.as_ref())).collect();
    let mut labels = Vec::new();
    for name in &names {
        let shared = names.iter().filter(|other| *other != name).map(|other| shared_start(name, other)).max();
        labels.push(keeping(name, shared.unwrap_or(0), most));
    }
    // Two files of one name, or names that differ in two places far apart.
    let numbered = |(at, label): (usize, &String)| {
        let twins = |among: &[String]| among.iter().filter(|other| *other == label).count();
        let number = format!(" ({})", twins(&labels[..=at]));
        if twins(&labels) > 1 { clipped(label, most - ems(&number)) + &number } else { label.clone() }
    };
    labels.iter().enumerate().map(numbered).collect()
}

fn shared_start(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}

/// `name` in `most` ems, without losing the character at byte `telling`.
fn keeping(name: &str, telling: usize, most: f64) -> String {
    if ems(name) <= most || telling < fitting(name.chars(), most - width('…')) {
        return clipped(name, most);
    }
    let head = &name[..fitting(name.chars(), (most / 4.0).floor())];
    let room = most - ems(head) - width('…');
    let tail = name.len() - fitting(name.chars().rev(), room);
    format!("{head}…{}", clipped(&name[tail.min(telling)..], room))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_start_alike_keep_what_differs() {
        let shops = ["河畔家电旗舰专卖店（东城一店）", "河畔家电旗舰专卖店（西城一店）", "山货铺"];
        assert_eq!(told_apart(&shops, 9.0), ["河畔…（东城一店）", "河畔…（西城一店）", "山货铺"]);
        let middles = ["很长很长的开头甲很长很长的结尾", "很长很长的开头乙很长很长的结尾"];
        assert_eq!(told_apart(&middles, 6.0), ["很…甲很长…", "很…乙很长…"]);
        assert_eq!(told_apart(&["a.txt", "a.txt"], 9.0), ["a.txt (1)", "a.txt (2)"]);
    }
}
