//! Pictures. Each is laid out as a [`Scene`], which one template writes as SVG, alone or inside the report.

mod bar;
mod cloud;
mod coverage;
mod labels;
mod network;
mod packing;
#[cfg(feature = "png")]
mod png;
mod scene;
mod sections;
#[cfg(feature = "png")]
mod slide;

use serde::{Deserialize, Serialize};

#[cfg(feature = "png")]
pub use self::png::png;
pub(super) use self::scene::{Scene, Width, parts_of};
pub(super) use self::sections::{MOST_GROUP_ROWS, Rates, heat_map, trends};
#[cfg(feature = "png")]
pub use self::slide::{Cloud, CloudOptions, Size};
pub(super) use self::{bar::bars, cloud::legible_cloud, coverage::coverage_curves, network::network};
use super::lang::Lang;
use crate::analysis::count::TermCount;
use crate::analysis::course::Course;
use crate::analysis::network::Network;
use crate::analysis::profile::Profiles;
use crate::analysis::trend::Trend;

/// A picture of a ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Chart {
    /// A bar for each term, up to 200.
    #[default]
    Bar,
    /// A word cloud of up to 500 terms.
    Cloud,
}

impl Chart {
    /// How many terms make a good picture.
    pub fn default_top(self) -> usize {
        if self == Self::Bar { 20 } else { 150 }
    }
}

/// Draws the rows of a ranking as an SVG document.
pub fn ranking_svg<'a>(terms: impl IntoIterator<Item = &'a TermCount>, chart: Chart) -> String {
    let terms: Vec<_> = terms.into_iter().collect();
    match chart {
        Chart::Bar => bars(&terms, Width::Page),
        Chart::Cloud => cloud::cloud(&terms),
    }
    .document()
}

/// Draws up to 50 terms of a trend as an SVG document: a line for each, or bars with a row for each file or group.
pub fn trend_svg(trend: &Trend, lang: Lang) -> String {
    trends(&Course::new(&trend.sections, &trend.by), &trend.terms, lang, Width::Page).document()
}

/// Draws how much of a text, or of each of up to 200 sections, its most frequent terms cover, as an SVG document.
pub fn coverage_svg(profiles: &Profiles, lang: Lang) -> String {
    coverage_curves(profiles, lang, Width::Page).document()
}

/// Draws a network's most frequent nodes, up to 100, as an SVG document.
pub fn network_svg(graph: &Network) -> String {
    network(graph, Width::Page).document()
}
