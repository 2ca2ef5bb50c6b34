//! Collocates and networks as sheets.

use super::sheet::shown_of;
use super::table::grouped;
use super::{Cell, Column, Sheet};
use crate::analysis::collocates::{Collocate, Collocates};
use crate::analysis::network::{Edge, Network};

impl Sheet for Collocates {
    type Row = Collocate;

    fn rows(&self) -> &[Collocate] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, Collocate>> {
        vec![
            Column::new("rank", |row: &Collocate| Cell::Count(row.rank as u64)).headed_only(),
            Column::new("term", |row: &Collocate| (&row.term).into()),
            Column::new("count", |row: &Collocate| Cell::Count(row.count)),
            Column::new("left", |row: &Collocate| Cell::Count(row.left)).headed_only(),
            Column::new("right", |row: &Collocate| Cell::Count(row.right)).headed_only(),
            Column::new("frequency", |row: &Collocate| Cell::Count(row.frequency)).headed_only(),
            Column::new("log_dice", |row: &Collocate| Cell::Number(row.log_dice)).headed_only(),
            Column::new("mi", |row: &Collocate| Cell::Number(row.mi)).headed_only(),
        ]
    }

    fn footer(&self) -> String {
        let terms = shown_of(self.terms.len(), self.matching, "terms");
        format!("{terms} near {}, which occurs {} times", self.node, grouped(self.node_count))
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

    fn footer(&self) -> String {
        let all = self.nodes.iter().map(|node| node.degree as usize).sum::<usize>() / 2;
        format!("{}; {} nodes", shown_of(self.edges.len(), all, "edges"), grouped(self.nodes.len()))
    }
}
