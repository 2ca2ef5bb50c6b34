//! What comments hold beside words: links, mentions and stickers, which are terms of their own, and the remains of
//! HTML, Markdown and programs' escapes, which are none.

use std::ops::Range;

use crate::fold;

/// The longest user name on Weibo and Bilibili, in half-width characters.
const LONGEST_NAME: usize = 32;
/// A name that runs up to a comma may be a name and the sentence after it, so it must be short.
const LONGEST_OPEN_NAME: usize = 16;
/// In half-width characters. Longer text in brackets is prose, unless it is formed as a pack's sticker is: [tv_微笑].
const LONGEST_STICKER: usize = 8;
const LONGEST_STICKER_OF_A_PACK: usize = 32;
/// The bytes within which a tag, a link's target or an entity must end. They bound the search on a text of openers.
const LONGEST_TAG: usize = 2048;
const LONGEST_ENTITY: usize = 10;
const LONGEST_DOMAIN: usize = 64;
const TAGS: &str = "a abbr article aside audio b big blockquote body br button center cite code dd del div dl dt em embed \
    figcaption figure font footer h1 h2 h3 h4 h5 h6 head header hr html i iframe img input ins label li link mark meta nav o:p \
    ol p pre s script section small source span strike strong style sub sup table tbody td th thead title tr u ul video wbr";
/// What ends a domain that is written without `http`: t.cn/A6xYz9.
const DOMAINS: [&str; 10] = [".cn", ".com", ".net", ".org", ".tv", ".io", ".me", ".cc", ".be", ".ly"];
const REPLY: &str = "回复";

/// What a token of markup is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Markup {
    /// A link, a mention or a sticker.
    Term,
    /// A tag, an entity, an escape or a link's target.
    Syntax,
}

impl Markup {
    /// The kind of a folded token that [`find`] has set apart. No other token starts in these ways.
    pub fn of(token: &str) -> Option<Self> {
        let mut chars = token.chars();
        match (chars.next()?, chars.next()?) {
            ('<' | '&' | ']' | '\\', _) => Some(Self::Syntax),
            ('[' | '@', _) => Some(Self::Term),
            ('回', _) => token.contains('@').then_some(Self::Term),
            _ => (token.starts_with("www.") || token.find('/').and_then(|at| link_at(token, at)).is_some())
                .then_some(Self::Term),
        }
    }
}

/// Replaces `spans` with the markup in the folded `text`, in order. `with_replies` lets a mention take its 回复.
pub(crate) fn find(text: &str, with_replies: bool, spans: &mut Vec<Range<usize>>) {
    spans.clear();
    let bytes = text.as_bytes();
    // Each searcher's next find is kept, so that the text is read once however much markup it has.
    let search = |searcher: usize, from: usize| {
        let found = match searcher {
            0 => memchr::memchr3(b'[', b']', b'@', &bytes[from..]),
            1 => memchr::memchr3(b'<', b'&', b'/', &bytes[from..]),
            _ => memchr::memchr(b'\\', &bytes[from..]),
        };
        found.map(|at| from + at)
    };
    let mut signs = [0, 1, 2].map(|searcher| search(searcher, 0));
    while let Some(at) = signs.into_iter().flatten().min() {
        let done = spans.last().map_or(0, |span| span.end);
        let (rest, sign) = (&text[done..], at - done);
        let found = match bytes[at] {
            b'[' => sticker_at(rest, sign),
            b']' => link_target_at(rest, sign),
            b'@' => mention_at(rest, sign, with_replies),
            b'<' => tag_at(rest, sign),
            b'&' => entity_at(rest, sign),
            b'\\' => escape_at(rest, sign),
            _ => link_at(rest, sign),
        };
        let next = found.as_ref().map_or(at + 1, |span| done + span.end);
        spans.extend(found.map(|span| done + span.start..done + span.end));
        for (searcher, sign) in signs.iter_mut().enumerate() {
            if sign.is_some_and(|sign| sign < next) {
                *sign = search(searcher, next);
            }
        }
    }
}

/// The start of `text` whose characters are all `wanted`, and its width, unless that is more than `widest`.
fn run(text: &str, widest: usize, wanted: impl Fn(char) -> bool) -> Option<(&str, usize)> {
    let mut width = 0;
    for (at, c) in text.char_indices() {
        if !wanted(c) {
            return Some((&text[..at], width));
        }
        width += if c.is_ascii() { 1 } else { 2 };
        if width > widest {
            return None;
        }
    }
    Some((text, width))
}

fn is_name_character(c: char) -> bool {
    fold::is_wordlike(c) || matches!(c, '_' | '-' | '·')
}

fn follows_ascii_word(text: &str, at: usize) -> bool {
    text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
}

fn sticker_at(text: &str, at: usize) -> Option<Range<usize>> {
    let (name, width) = run(&text[at + 1..], LONGEST_STICKER_OF_A_PACK, is_name_character)?;
    let end = at + 1 + name.len();
    let is_sticker = if name.is_ascii() {
        // Neither a footnote's number nor an index, as in a[i].
        name.len() > 1 && name.contains(char::is_alphabetic) && !follows_ascii_word(text, at)
    } else {
        let has_latin = name.contains(|c: char| c.is_ascii_alphabetic());
        width <= LONGEST_STICKER || name.contains(['_', '-']) || (has_latin && width <= 2 * LONGEST_STICKER)
    };
    (is_sticker && text[end..].starts_with(']') && link_target_at(text, end).is_none()).then_some(at..end + 1)
}

/// The `](target)` of a Markdown link, whose text is prose.
fn link_target_at(text: &str, at: usize) -> Option<Range<usize>> {
    let inside = text[at..].strip_prefix("](")?;
    let (target, _) = run(inside, LONGEST_TAG, |c| !matches!(c, ')' | ']'))?;
    let address = target.split(' ').next()?;
    let is_address = address.starts_with(|c: char| c.is_ascii()) && address.contains(['/', '.', '#']);
    (is_address && inside[target.len()..].starts_with(')')).then_some(at..at + target.len() + "]()".len())
}

fn mention_at(text: &str, at: usize, with_reply: bool) -> Option<Range<usize>> {
    let (name, width) = run(&text[at + 1..], LONGEST_NAME, is_name_character)?;
    let (end, rest) = (at + 1 + name.len(), &text[at + 1 + name.len()..]);
    let has_domain = rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    let is_address = name.is_ascii() && (has_domain || follows_ascii_word(text, at));
    let is_closed = rest.chars().next().is_none_or(|c| c.is_whitespace() || ":：@/[<)".contains(c));
    if !name.contains(fold::is_wordlike) || is_address || (!is_closed && width > LONGEST_OPEN_NAME) {
        return None;
    }
    let reply = text[..at].strip_suffix(' ').unwrap_or(&text[..at]).strip_suffix(REPLY).filter(|_| with_reply);
    Some(reply.map_or(at, str::len)..end)
}

fn tag_at(text: &str, at: usize) -> Option<Range<usize>> {
    let rest = &text.as_bytes()[at + 1..];
    let len = memchr::memchr2(b'<', b'>', &rest[..rest.len().min(LONGEST_TAG)]).filter(|&len| rest[len] == b'>')?;
    let inside = text[at + 1..][..len].trim_start_matches('/').trim_end_matches([' ', '/']);
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    let is_known = || TAGS.split(' ').any(|tag| tag == name);
    let is_tag = match attributes {
        _ if name.starts_with("!--") || name == "!doctype" => true,
        "" => is_known(),
        _ if attributes.contains("=\"") || attributes.contains("='") => {
            name.starts_with(|c: char| c.is_ascii_alphabetic())
        }
        _ => attributes.contains('=') && is_known(),
    };
    is_tag.then_some(at..at + len + "<>".len())
}

fn entity_at(text: &str, at: usize) -> Option<Range<usize>> {
    let entity = |from: usize| {
        let (name, _) = run(&text[from..], LONGEST_ENTITY, |c| c.is_ascii_alphanumeric() || c == '#')?;
        (name.len() > 1 && text[from + name.len()..].starts_with([';', '；'])).then_some(name)
    };
    let name = entity(at + 1)?;
    // Escaped twice, as in &amp;hellip;
    let end = at + 1 + name.len();
    let inner = (name == "amp" && text[end..].starts_with(';')).then(|| entity(end + 1)).flatten();
    Some(at..inner.map_or(end, |inner| end + 1 + inner.len()))
}

/// A line break or a space that a scraper has left spelled out: `\n`, `\xa0`. More letters would make it a path.
fn escape_at(text: &str, at: usize) -> Option<Range<usize>> {
    let rest = &text.as_bytes()[at + 1..];
    let digits = |count: usize| rest.get(1..=count).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit));
    let len = match rest.first()? {
        b'n' | b'r' | b't' if !rest.get(1).is_some_and(u8::is_ascii_alphabetic) => 1,
        b'x' if digits(2) => 3,
        b'u' if digits(4) => 5,
        _ => return None,
    };
    Some(at..at + 1 + len)
}

/// The link whose first slash is at `at`.
fn link_at(text: &str, at: usize) -> Option<Range<usize>> {
    let before = &text[..at];
    let start = match ["https:", "http:", "ftp:"].iter().find_map(|scheme| before.strip_suffix(scheme)) {
        Some(before) => before.len(),
        None => {
            let is_of_domain = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-');
            let start = at - before.bytes().rev().take(LONGEST_DOMAIN).take_while(is_of_domain).count();
            let is_domain =
                DOMAINS.iter().any(|end| before[start..].strip_suffix(end).is_some_and(|name| !name.is_empty()));
            (is_domain && text[start..].starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(start)?
        }
    };
    let rest = &text[at..];
    let len = rest.find(|c: char| !c.is_ascii_graphic() || "\"'<>[]()@".contains(c)).unwrap_or(rest.len());
    // Weibo puts // between a link and the post that it forwards.
    let end = at + rest[..len].trim_end_matches(['.', ',', ';', ':', '!', '?']).len();
    let end = if text[end..].starts_with('@') { text[..end].trim_end_matches('/').len() } else { end };
    (end > at).then_some(start..end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<&str> {
        let mut spans = Vec::new();
        find(text, true, &mut spans);
        assert!(spans.iter().all(|span| Markup::of(&text[span.clone()]).is_some()), "{text}");
        spans.into_iter().map(|span| &text[span]).collect()
    }

    #[test]
    fn markup_is_set_apart() {
        for (text, spans) in [
            ("哭[泪][doge][赞r][热词系列_知识增加]", &["[泪]", "[doge]", "[赞r]", "[热词系列_知识增加]"][..]),
            ("回复 @小鹿_07：好//@早睡:好 @abc", &["回复 @小鹿_07", "@早睡", "@abc"]),
            ("见http://t.cn/a?b=1&c;。又b23.tv/x//@某", &["http://t.cn/a?b=1&c", "b23.tv/x", "@某"]),
            (
                "<br/>好</p><e type=\"web\" />&nbsp;&#39;&amp;lt;",
                &["<br/>", "</p>", "<e type=\"web\" />", "&nbsp", "&#39", "&amp;lt"],
            ),
            (r"好\r\n1\u200b\xa0吃", &[r"\r", r"\n", r"\u200b", r"\xa0"]),
            ("![图](a/b.png \"题\")[首页](https://a.cn)", &["](a/b.png \"题\")", "](https://a.cn)"]),
        ] {
            assert_eq!(found(text), spans);
        }
    }

    #[test]
    fn prose_is_not() {
        for text in [
            "[此处删去三百字][1][他说，好]a[index]",
            "写给li@example.com或张三@qq.com，@",
            "@大家今天下午三点开会不要迟到，谢谢",
            "<围城> <gone with the wind> a<b and c>d 1<2",
            r"d:\new\user \text",
            "r&d; 3/4 km/h 和/或",
        ] {
            assert!(found(text).is_empty(), "{text}");
        }
    }
}
