//! Times every task through the library, with the dictionary loaded and the system's allocator.
//!
//! Usage: `library TEXT TERM RUNS`. It prints each task's name and its median seconds, for `benches/run.py`.

use std::time::Instant;
use std::{env, io};

use zhcount::analysis::collocates::CollocateOptions;
use zhcount::analysis::kwic::KwicOptions;
use zhcount::analysis::matrix::MatrixOptions;
use zhcount::analysis::{keywords::KeywordOptions, ngrams::NgramOptions};
use zhcount::{Counter, Inputs, Result, Rows};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [path, term, runs] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("usage: library TEXT TERM RUNS; benches/run.py runs it");
        return Ok(());
    };
    let (counter, text, top) = (Counter::default(), || Inputs::path(path), Rows::top(20));
    let kwic = KwicOptions { terms: vec![term.clone()], ..Default::default() };
    let collocates = CollocateOptions { term: term.clone(), ..Default::default() };
    let tasks: [(&str, &dyn Fn() -> Result<()>); 14] = [
        ("count", &|| counter.count(text(), &top).map(drop)),
        ("cut", &|| counter.cut(text(), io::sink()).map(drop)),
        ("names", &|| counter.names(text(), &top).map(drop)),
        ("discover", &|| counter.discover(text(), &top).map(drop)),
        ("kwic", &|| counter.kwic(text(), &kwic).map(drop)),
        ("trend", &|| counter.trend(text(), &Default::default()).map(drop)),
        ("ngrams", &|| counter.ngrams(text(), &NgramOptions { rows: top.clone(), ..Default::default() }).map(drop)),
        ("collocates", &|| counter.collocates(text(), &collocates).map(drop)),
        ("network", &|| counter.network(text(), &Default::default()).map(drop)),
        ("keywords", &|| {
            counter.keywords(text(), &KeywordOptions { rows: top.clone(), ..Default::default() }).map(drop)
        }),
        ("compare", &|| counter.compare(text(), Inputs::path("corpus/story.txt"), &top).map(drop)),
        ("matrix", &|| counter.matrix(text(), &MatrixOptions { rows: top.clone(), ..Default::default() }).map(drop)),
        ("profile", &|| counter.profile(text(), &Default::default()).map(drop)),
        ("report", &|| counter.report(text(), &Default::default()).map(drop)),
    ];
    counter.count(Inputs::texts(["预热"]), &top)?;
    for (name, task) in tasks {
        let time = |_| {
            let started = Instant::now();
            task().map(|()| started.elapsed())
        };
        let mut times = (0..runs.parse::<usize>()?.max(1)).map(time).collect::<Result<Vec<_>>>()?;
        times.sort();
        println!("{name}\t{}", times[times.len() / 2].as_secs_f64());
    }
    Ok(())
}
