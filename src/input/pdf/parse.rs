//! Runs hayro over a file, on a thread of its own, so that the run outlives a panic or an endless loop in it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use hayro_interpret::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use hayro_interpret::kurbo::Rect;
use hayro_interpret::{InterpreterCache, InterpreterSettings, RenderContent, TransformExt, interpret_page};

use super::bookmarks::{self, Bookmark};
use super::canvas::Canvas;
use super::page::Page;
use super::{lines, paired_bytes, streams};
use crate::error::{Error, Result};
use crate::input::context::Context;
use crate::input::limits::{self, damaged};
use crate::input::shield::shielded;

/// A thousand times what a page usually takes.
const PATIENCE: Duration = Duration::from_secs(60);
/// How soon a run that is waiting for a page can be cancelled.
const TICK: Duration = Duration::from_millis(100);
/// hayro follows nested objects by recursion. Only the part that is used takes memory.
const STACK: usize = 256 * 1024 * 1024;

pub(super) struct Document {
    pub pages: Vec<Page>,
    pub bookmarks: Vec<Bookmark>,
}

enum Report {
    Page(Page),
    /// The bookmarks, or a refusal.
    End(Result<Vec<Bookmark>, String>),
}

/// Tells the thread to stop, however the wait for it ends.
struct Leash(Arc<AtomicBool>);

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub(super) fn run(file: Vec<u8>, context: &mut Context) -> Result<Document> {
    let (sender, reports) = mpsc::channel();
    let leash = Leash(Arc::default());
    let is_abandoned = leash.0.clone();
    let work = move || {
        let outcome = shielded(|| parse(file, &is_abandoned, &sender)).unwrap_or_else(|cause| Err(damaged(cause)));
        // Nobody listens any more if the run has given up.
        let _ = sender.send(Report::End(outcome));
    };
    thread::Builder::new().stack_size(STACK).spawn(work).map_err(Error::io(context.name()))?;

    let mut pages = Vec::new();
    let (mut last_page, mut last_check) = (Instant::now(), Instant::now());
    loop {
        match reports.recv_timeout(TICK) {
            Ok(Report::Page(page)) => {
                pages.push(page);
                last_page = Instant::now();
            }
            Ok(Report::End(Ok(bookmarks))) => return Ok(Document { pages, bookmarks }),
            Ok(Report::End(Err(refusal))) => return Err(context.invalid(None, refusal)),
            Err(RecvTimeoutError::Timeout) if last_page.elapsed() < PATIENCE => {}
            Err(_) => {
                let cause = format!("page {} takes more than the limit of {PATIENCE:?}", pages.len() + 1);
                return Err(context.invalid(None, format!("{cause}; export the text with another program")));
            }
        }
        if last_check.elapsed() >= TICK {
            context.sink.check_in()?;
            last_check = Instant::now();
        }
    }
}

fn parse(file: Vec<u8>, is_abandoned: &AtomicBool, reports: &Sender<Report>) -> Result<Vec<Bookmark>, String> {
    check_end(&file)?;
    let pdf = Pdf::new(file).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::InvalidEncryption) | LoadPdfError::Invalid => damaged(error),
        LoadPdfError::Decryption(_) => limits::LOCKED.into(),
    })?;
    if pdf.pages().is_empty() {
        return Err(damaged("it has no pages"));
    }
    let damaged_streams = streams::check(&pdf)?;
    let cache = InterpreterCache::new();
    let mut size = 0;
    for page in pdf.pages().iter() {
        let lacks_font = Arc::new(AtomicBool::new(false));
        let (width, height) = page.render_dimensions();
        let area = Rect::new(0.0, 0.0, width.into(), height.into());
        let transform = page.initial_transform(true).to_kurbo();
        let mut state = hayro_interpret::Context::new(transform, area, &cache, pdf.xref(), settings(&lacks_font));
        let mut canvas = Canvas::new(area, is_abandoned);
        canvas.draw(|canvas| interpret_page(page, &mut state, canvas))?;

        paired_bytes::decode(&mut canvas.glyphs);
        let mut read = lines::of(&canvas);
        let lacks_text = lacks_font.load(Ordering::Relaxed) && !read.lines.iter().any(|line| !line.text.is_ascii());
        read.is_damaged = lacks_text || streams::is_damaged(page, &damaged_streams);
        size += read.lines.iter().map(|line| size_of_val(line) + line.text.len()).sum::<usize>();
        limits::ARCHIVE.check(size)?;
        if reports.send(Report::Page(read)).is_err() {
            break;
        }
    }
    Ok(bookmarks::read(&pdf))
}

/// hayro would read the pages that a cut-off download has, and say nothing of the others.
fn check_end(file: &[u8]) -> Result<(), String> {
    let after_mark = memchr::memmem::rfind(file, b"%%EOF").map(|at| &file[at..]);
    match after_mark {
        Some(rest) if memchr::memmem::find(rest, b" obj").is_none() => Ok(()),
        _ => Err(damaged("its end is missing")),
    }
}

fn settings(lacks_font: &Arc<AtomicBool>) -> InterpreterSettings {
    let lacks_font = lacks_font.clone();
    InterpreterSettings {
        warning_sink: Arc::new(move |warning| {
            if matches!(warning, hayro_interpret::InterpreterWarning::UnsupportedFont) {
                lacks_font.store(true, Ordering::Relaxed);
            }
        }),
        // Without readers' notes and stamps.
        render_content: RenderContent::PAGE,
        ..InterpreterSettings::default()
    }
}
