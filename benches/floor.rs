//! Bare parallel `cut`, with zhcount's allocator: no lists and no counting. Nothing built on it can be much faster.
//!
//! Usage: `floor TEXT`

use std::{env, fs, io};

use jieba_rs::Jieba;
use rayon::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> io::Result<()> {
    let Some(path) = env::args().nth(1).filter(|argument| argument != "--bench") else {
        eprintln!("usage: floor TEXT; benches/run.py runs it");
        return Ok(());
    };
    let (jieba, text) = rayon::join(Jieba::new, || fs::read_to_string(path));
    println!("{}", text?.par_lines().map(|line| jieba.cut(line, true).len()).sum::<usize>());
    Ok(())
}
