//! Who appears with whom.

mod groups;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::rows::Rows;
use super::terms::{Wanted, WantedForms, ends_sentence};
use super::{Analysis, Workers};
use crate::error::Result;
use crate::segment::{Segmenter, Token, Vocabulary};
use crate::sheet::{Cell, Column, Sheet, grouped, shown_of};
use crate::tally;
use crate::text::Passage;

/// Whom to link, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NetworkOptions {
    /// The nodes, if not those of `nodes`. Each is listed for the run.
    pub terms: Vec<String>,
    /// Where the nodes come from.
    pub nodes: Nodes,
    /// Which of those to keep: by default the 30 most frequent.
    pub rows: Rows,
    /// What two nodes must share to be linked.
    pub per: Unit,
    /// Only edges of at least this weight.
    pub min_weight: u64,
}

impl Default for NetworkOptions {
    fn default() -> Self {
        Self { terms: Vec::new(), nodes: Nodes::Cast, rows: Rows::top(30), per: Unit::Paragraph, min_weight: 1 }
    }
}

/// Where a network's nodes come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Nodes {
    /// The people that are found in the text; if there are none, the top terms.
    #[default]
    Cast,
    /// The words of the extension and alias lists.
    Listed,
    /// The most frequent terms.
    Top,
}

/// The stretch of text within which terms appear together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unit {
    /// A paragraph, or a row of a table.
    #[default]
    Paragraph,
    /// A sentence.
    Sentence,
}

/// An undirected, weighted graph of terms.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Network {
    /// The terms, most frequent first.
    pub nodes: Vec<Node>,
    /// The pairs that appear together, heaviest first.
    pub edges: Vec<Edge>,
}

/// A term in a [`Network`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// The term.
    pub term: String,
    /// Its occurrences.
    pub count: u64,
    /// The number of its edges.
    pub degree: u64,
    /// The sum of their weights.
    pub weighted_degree: u64,
    /// Its community, from 1: the nodes that appear with each other more than with the rest.
    pub group: usize,
}

/// A link in a [`Network`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Edge {
    /// The more frequent of its terms.
    pub source: String,
    /// The other.
    pub target: String,
    /// The number of paragraphs or sentences that have both.
    pub weight: u64,
    /// The indices of `source` and `target` among the nodes.
    #[serde(skip)]
    pub ends: [usize; 2],
}

pub(crate) struct Link<'a> {
    terms: &'a [String],
    wanted: Wanted<'a>,
    options: &'a NetworkOptions,
}

#[derive(Default)]
pub(crate) struct Cooccurrences {
    wanted_forms: WantedForms,
    counts: Vec<u64>,
    weights: FxHashMap<[usize; 2], u64>,
    /// The nodes that have been met in the current record or sentence.
    present: Vec<usize>,
}

impl Cooccurrences {
    fn link_those_present(&mut self) {
        self.present.sort_unstable();
        self.present.dedup();
        for (at, &a) in self.present.iter().enumerate() {
            for &b in &self.present[at + 1..] {
                *self.weights.entry([a, b]).or_insert(0) += 1;
            }
        }
        self.present.clear();
    }
}

impl<'a> Link<'a> {
    pub fn new(terms: &'a [String], options: &'a NetworkOptions) -> Self {
        Self { terms, wanted: Wanted::new(terms), options }
    }
}

impl Analysis for Link<'_> {
    type State = Cooccurrences;
    type Output = Network;

    fn start(&self) -> Cooccurrences {
        Cooccurrences { counts: vec![0; self.terms.len()], ..Cooccurrences::default() }
    }

    fn observe(&self, state: &mut Cooccurrences, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        state.wanted_forms.update(&self.wanted, vocabulary);
        let by_sentence = self.options.per == Unit::Sentence;
        for token in tokens {
            if let Some(node) = state.wanted_forms.find(token) {
                state.counts[node] += 1;
                state.present.push(node);
            } else if by_sentence && ends_sentence(token, passage.text) {
                state.link_those_present();
            }
        }
        if by_sentence {
            state.link_those_present();
        }
    }

    fn end_record(&self, state: &mut Cooccurrences) {
        state.link_those_present();
    }

    fn finish(self, workers: Workers<Cooccurrences>, _: &Segmenter) -> Result<Network> {
        let count = |node: usize| workers.iter().map(|(state, _)| state.counts[node]).sum();
        let mut order: Vec<_> = (0..self.terms.len()).map(|node| ((&self.terms[node], node), count(node))).collect();
        order.sort_unstable_by(tally::by_count);
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &((_, node), _))| places[node] = place);
        let placed =
            |([a, b], weight): ([usize; 2], u64)| ([places[a].min(places[b]), places[a].max(places[b])], weight);
        let mut links =
            tally::reduce(workers.into_iter().map(|(it, _)| it.weights.into_iter().map(placed)).collect(), 0);
        links.retain(|&(_, weight)| weight >= self.options.min_weight);
        tally::keep_best(&mut links, None, tally::by_count);

        let node = |(((term, _), count), group): (((&String, usize), u64), usize)| Node {
            term: term.clone(),
            count,
            degree: 0,
            weighted_degree: 0,
            group,
        };
        let mut nodes: Vec<_> = order.into_iter().zip(groups::find(places.len(), &links)).map(node).collect();
        let edge = |(ends, weight): ([usize; 2], u64)| {
            let [source, target] = ends.map(|end| {
                nodes[end].degree += 1;
                nodes[end].weighted_degree += weight;
                nodes[end].term.clone()
            });
            Edge { source, target, weight, ends }
        };
        let edges = links.into_iter().map(edge).collect();
        Ok(Network { nodes, edges })
    }
}

impl Sheet for Network {
    type Row = Edge;

    fn rows(&self) -> &[Edge] {
        &self.edges
    }

    fn columns(&self) -> Vec<Column<'_, Edge>> {
        let degree = move |end: usize| move |edge: &Edge| self.nodes[edge.ends[end]].degree;
        vec![
            Column::new("source", |edge: &Edge| (&edge.source).into()),
            Column::new("target", |edge: &Edge| (&edge.target).into()),
            Column::new("weight", |edge: &Edge| Cell::Count(edge.weight)),
            Column::bar(&self.edges, |edge| edge.weight as f64),
            Column::new("source_degree", move |edge| Cell::Count(degree(0)(edge))).headed_only(),
            Column::new("target_degree", move |edge| Cell::Count(degree(1)(edge))).headed_only(),
        ]
    }

    fn matching(&self) -> usize {
        self.nodes.iter().map(|node| node.degree as usize).sum::<usize>() / 2
    }

    fn footer(&self) -> String {
        shown_of(self.edges.len(), self.matching(), "edges")
    }

    fn footnote(&self) -> String {
        format!("; {} nodes", grouped(self.nodes.len()))
    }
}
