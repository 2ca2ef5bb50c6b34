//! Derives the character tables behind `src/fold`, so that a run pays nothing to set them up.

use std::{env, fs, path::Path};

use ferrous_opencc::{OpenCC, config::BuiltinConfig};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};

#[path = "src/fold/class.rs"]
mod class;

/// The characters that the CJK Radicals Supplement stands for, from U+2E80 on, by Unicode's Equivalent_Unified_Ideograph
/// property. Normalisation leaves them alone, though PDF copies have them for 长, 见 and 门.
const RADICALS: &str = "\
    ⺀厂乛乚乙亻冂𠘨刀刂卜㔾小小兀尣尢𡯂巳幺彑𫜹忄心扌攵⺚旡日月歺母民氵氺灬爫爫丬牛\
    犭王𤴔目示礻𥫗糹纟罓罒㓁冗𦉫羊𦍌𦍋耂肀聿肉𦥑艹艹艹虎衤覀西见角𧢲讠贝𧾷车辶辶辶邑\
    钅長镸长门𨸏阝雨青韦页风飞食𩙿飠饣𩠐马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=src/fold/class.rs");
    let converter = |config| OpenCC::from_config(config).expect("OpenCC's tables are built in");
    let (standard, taiwan) = (converter(BuiltinConfig::T2s), converter(BuiltinConfig::Tw2s));
    let simplify = |c: char| match c {
        // OpenCC changes these only within phrases, or not at all.
        '著' => '着',
        '妳' => '你',
        _ => {
            // Taiwan's variant table also rewrites everyday Simplified characters (么 to 幺).
            let converter = if in_gb2312(c) { &standard } else { &taiwan };
            only(converter.convert(&c.to_string()).chars()).unwrap_or(c)
        }
    };

    let mut classes = vec![0u8; class::TABLE_LEN];
    let mut targets = vec![0u32; class::TABLE_LEN];
    for c in (0..class::TABLE_LEN as u32).filter_map(char::from_u32) {
        let plain = plain_form(c);
        let mut flags = if plain == c { 0 } else { class::VARIANT };
        let mut target = plain;
        if is_han(plain) {
            flags |= class::HAN;
            // Repeated, so that folding twice changes nothing more.
            target = simplify(simplify(plain));
            if target != plain {
                // GB 2312 lists 後 and 麽, but Simplified text does not use them.
                let both_scripts = in_gb2312(plain) && !matches!(plain, '後' | '麽');
                flags |= if both_scripts { class::AMBIGUOUS } else { class::TRADITIONAL };
            } else if in_gb2312(plain) && encoding_rs::BIG5.encode(&plain.to_string()).2 {
                flags |= class::SIMPLIFIED;
            }
        } else if is_invisible(c) {
            flags |= class::INVISIBLE;
        } else if !c.is_ascii() && c.is_emoji_char() {
            flags |= class::EMOJI;
        } else if plain.is_alphanumeric() && !is_list_mark(c) {
            flags |= class::LETTER;
        }
        classes[c as usize] = flags;
        targets[c as usize] = target.into();
    }

    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let targets: Vec<u8> = targets.into_iter().flat_map(u32::to_le_bytes).collect();
    for (name, bytes) in [("classes.bin", classes), ("targets.bin", targets)] {
        fs::write(Path::new(&out).join(name), bytes).expect("OUT_DIR is writable");
    }
}

/// The character without width, case or typographic variation.
fn plain_form(c: char) -> char {
    let c = match c {
        // Left alone: they fill Chinese prose, and 12，800 is two numbers.
        '，' | '！' | '？' | '：' | '；' => c,
        // Full-width ASCII; Kangxi radicals and compatibility ideographs, which PDF copies are full of.
        '！'..='～' | '\u{2F00}'..='\u{2FD5}' | '\u{F900}'..='\u{FAFF}' => only([c].into_iter().nfkc()).unwrap_or(c),
        '\u{2E80}'..='\u{2EF3}' => RADICALS.chars().nth(c as usize - 0x2E80).unwrap_or(c),
        '•' | '‧' | '∙' | '⋅' | '・' | '･' => '·',
        '\u{A0}' => ' ',
        _ => c,
    };
    only(c.to_lowercase()).unwrap_or(c)
}

fn is_han(c: char) -> bool {
    matches!(c, '〇' | '々' | '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..)
}

/// Enclosed numbers, which mark footnotes and list items: ①, ⑴, ❶, ㈠.
fn is_list_mark(c: char) -> bool {
    matches!(c, '\u{2460}'..='\u{24FF}' | '\u{2776}'..='\u{2793}' | '\u{3220}'..='\u{32BF}')
}

fn is_invisible(c: char) -> bool {
    c.general_category() == GeneralCategory::Format || matches!(c, '\u{FE00}'..='\u{FE0F}')
}

fn in_gb2312(c: char) -> bool {
    matches!(*encoding_rs::GBK.encode(&c.to_string()).0, [0xB0..=0xF7, 0xA1..=0xFE])
}

fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
    chars.next().filter(|_| chars.next().is_none())
}
