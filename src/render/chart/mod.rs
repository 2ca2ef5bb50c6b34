//! Pictures. Each is laid out as a [`Scene`], which one template writes as SVG, alone or inside the report.

mod bar;
mod cloud;
mod coverage;
mod network;
mod packing;
#[cfg(feature = "png")]
mod png;
mod scene;
mod stress;
mod timeline;

use serde::{Deserialize, Serialize};

#[cfg(feature = "png")]
pub use self::png::png;
pub(super) use self::scene::{Scene, Width};
pub(super) use self::timeline::{heat_map, trend_lines};
pub(super) use self::{bar::bars, cloud::cloud, coverage::coverage_curves, network::network};
use super::lang::Lang;
use crate::analysis::count::TermCount;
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
        Chart::Cloud => cloud(&terms, &[], Width::Page),
    }
    .document()
}

/// Draws a line for each term of a trend, up to 50, as an SVG document.
pub fn trend_svg(trend: &Trend, lang: Lang) -> String {
    trend_lines(trend, &trend.terms.iter().collect::<Vec<_>>(), lang, Width::Page).document()
}

/// Draws how much of a text, or of each of up to 200 sections, its most frequent terms cover, as an SVG document.
pub fn coverage_svg(profiles: &Profiles, lang: Lang) -> String {
    coverage_curves(profiles, lang, Width::Page).document()
}

/// Draws a network's most frequent nodes, up to 100, as an SVG document.
pub fn network_svg(graph: &Network) -> String {
    network(graph, Width::Page).document()
}
