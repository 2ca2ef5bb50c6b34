//! Where a network's nodes belong, before their sizes and lines are thought of.

use super::stress;
use crate::analysis::network::{Edge, Node};

/// Where each node would best be, in the unit square. Nodes with no edge line up below the others.
pub(super) fn ideal_places(nodes: &[Node], edges: &[&Edge], is_tall: bool) -> Vec<[f64; 2]> {
    let (linked, alone): (Vec<_>, Vec<_>) =
        (0..nodes.len()).partition(|node| edges.iter().any(|it| it.ends.contains(node)));
    let all = distances(nodes, edges);
    let among_linked: Vec<_> = linked.iter().map(|&a| linked.iter().map(|&b| all[a][b]).collect()).collect();
    let mut ideal_places = vec![[0.5; 2]; nodes.len()];
    for (&node, [along, across]) in linked.iter().zip(stress::lay_out(&among_linked)) {
        let [x, y] = if is_tall { [across, along] } else { [along, across] };
        ideal_places[node] = [x, if alone.is_empty() { y } else { y * 0.84 }];
    }
    for (nth, &node) in alone.iter().enumerate() {
        ideal_places[node] = [(nth as f64 + 0.5) / alone.len() as f64, if linked.is_empty() { 0.5 } else { 1.0 }];
    }
    ideal_places
}

/// The lengths of the shortest paths, shortened within a group and lengthened between groups.
fn distances(nodes: &[Node], edges: &[&Edge]) -> Vec<Vec<f64>> {
    const UNLINKED: f64 = 3.0;
    let count = nodes.len();
    let mut paths = vec![vec![UNLINKED; count]; count];
    for &&Edge { ends: [a, b], .. } in edges {
        (paths[a][b], paths[b][a]) = (1.0, 1.0);
    }
    let hops = |a: usize, b: usize| (0..count).map(|via| paths[a][via] + paths[via][b]).fold(paths[a][b], f64::min);
    let distance = |a: usize, b: usize| match nodes[a].group == nodes[b].group {
        _ if a == b => 0.0,
        true => 0.4 + 0.5 * hops(a, b),
        false => 1.7 + 0.4 * hops(a, b),
    };
    (0..count).map(|a| (0..count).map(|b| distance(a, b)).collect()).collect()
}
