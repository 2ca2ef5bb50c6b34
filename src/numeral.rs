//! Numbers as books write them (120, 一百二十, 一二○, 廿三), and the units that they count in headings.

/// The value of a digit in any notation.
fn digit(c: char) -> Option<u64> {
    match c {
        '0'..='9' => Some(c as u64 - '0' as u64),
        '０'..='９' => Some(c as u64 - '０' as u64),
        '零' | '〇' | '○' => Some(0),
        '两' | '兩' => Some(2),
        '一'..='四' => "一二三四五六七八九".chars().zip(1..).find(|&(digit, _)| digit == c).map(|(_, value)| value),
        _ => None,
    }
}

/// The value of a character that multiplies the digit before it.
fn multiplier(c: char) -> Option<u64> {
    match c {
        '十' => Some(10),
        '廿' => Some(20),
        '卅' => Some(30),
        '卌' => Some(40),
        '百' => Some(100),
        '千' => Some(1000),
        _ => None,
    }
}

pub(crate) fn is_numeral(c: char) -> bool {
    digit(c).is_some() || multiplier(c).is_some()
}

/// The number at the start of `text`, and what follows it. One too large for 64 bits is the largest there is.
pub(crate) fn leading(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(is_numeral);
    let (mut sum, mut digits) = (0_u64, 0_u64);
    for c in text[..text.len() - rest.len()].chars() {
        match multiplier(c) {
            Some(unit) => (sum, digits) = (sum.saturating_add(digits.max(1).saturating_mul(unit)), 0),
            None => digits = digits.saturating_mul(10).saturating_add(digit(c)?),
        }
    }
    (rest.len() < text.len()).then_some((sum.saturating_add(digits), rest))
}

/// What a heading such as 第三回 counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Chapter,
    Subchapter,
    /// A volume, part or act, by its character.
    Volume(char),
    /// A statute's article, which starts a paragraph but no section.
    Article,
}

/// The number and unit with which `text` starts, as in 第三回 or 第 3 章, and what follows them.
pub(crate) fn ordinal(text: &str) -> Option<(u64, Unit, &str)> {
    let (number, rest) = leading(text.strip_prefix('第')?.trim_start())?;
    let mut rest = rest.trim_start().chars();
    let unit = match crate::fold::fold(rest.next()?) {
        '回' | '章' => Unit::Chapter,
        '节' => Unit::Subchapter,
        unit @ ('卷' | '部' | '篇' | '集' | '幕' | '话') => Unit::Volume(unit),
        '条' => Unit::Article,
        _ => return None,
    };
    Some((number, unit, rest.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numerals_are_read_in_every_notation() {
        for (text, value) in [
            ("120", 120),
            ("一百二十", 120),
            ("一二○", 120),
            ("一百零五", 105),
            ("十", 10),
            ("廿三", 23),
            ("九八七六五四三", 9876543),
        ] {
            assert_eq!(leading(text), Some((value, "")), "{text}");
        }
    }

    #[test]
    fn an_ordinal_has_a_known_unit() {
        assert_eq!(ordinal("第 廿一 節 渡口"), Some((21, Unit::Subchapter, " 渡口")));
        assert_eq!(ordinal("第三天"), None);
    }
}
