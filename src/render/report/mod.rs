//! The report as one HTML page that needs nothing else.

mod body;
mod data;
mod group_map;
mod summary;

use askama::Template;

use self::body::Body;
use super::{Lang, markup};
use crate::analysis::report::Report;
use crate::tasks::Outcome;

/// A page stays under 1.5 MB, so that it can be mailed and opens at once on a phone. This leaves a margin for estimates.
const MOST_BYTES: usize = 1_480_000;

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page<'a> {
    lang: Lang,
    title: &'a str,
    body: &'a str,
    /// `None` if there is no term, and so nothing for a script to do.
    data: Option<&'a str>,
}

/// Lays a report out as a web page.
pub fn report_html(report: &Outcome<Report>, lang: Lang) -> String {
    let body = Body { report, lang };
    let (title, body) = (body.title(), markup::render(&body));
    let page = |data| markup::render(&Page { lang, title: &title, body: &body, data });
    if report.ranking.terms.is_empty() {
        return page(None);
    }
    let room = MOST_BYTES.saturating_sub(page(Some("")).len());
    page(Some(&data::json(report, lang, room)))
}
