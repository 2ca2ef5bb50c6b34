//! The job as a good Rust programmer would write it, for `benches/run.py` to time zhcount against.
//!
//! Usage: `baseline TEXT EXT STOP`

use std::collections::{HashMap, HashSet};
use std::{env, fs, io};

use jieba_rs::Jieba;
use rayon::prelude::*;

fn main() -> io::Result<()> {
    let [text, ext, stop] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("usage: baseline TEXT EXT STOP; benches/run.py runs it");
        return Ok(());
    };
    let (text, stop) = (fs::read_to_string(text)?, fs::read_to_string(stop)?);
    let stop: HashSet<&str> = stop.lines().collect();
    let mut jieba = Jieba::new();
    for word in fs::read_to_string(ext)?.lines() {
        jieba.add_word(word, None, None);
    }

    let counts = text
        .par_lines()
        .fold(HashMap::<&str, u64>::new, |mut counts, line| {
            for token in jieba.cut(line, true) {
                *counts.entry(token.word).or_default() += 1;
            }
            counts
        })
        .reduce(HashMap::new, |a, b| {
            let (mut larger, smaller) = if a.len() >= b.len() { (a, b) } else { (b, a) };
            for (word, count) in smaller {
                *larger.entry(word).or_default() += count;
            }
            larger
        });

    let is_term = |word: &str| !stop.contains(word) && word.chars().any(char::is_alphanumeric);
    let mut ranking: Vec<_> = counts.into_iter().filter(|(word, _)| is_term(word)).collect();
    ranking.sort_unstable_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(b.0)));
    for (word, count) in ranking.iter().take(20) {
        println!("{count}\t{word}");
    }
    Ok(())
}
