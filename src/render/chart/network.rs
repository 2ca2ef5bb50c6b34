//! A network: discs by count, lines by weight, and a tinted area for each group.

use super::packing::{Packing, Rect};
use super::scene::{Scene, Shape, Width, clipped, ems, polyline};
use super::stress;
use crate::analysis::network::{Edge, Network, Node};

/// In a novel nearly everyone meets everyone, so only each node's heaviest edges are drawn.
const EDGES_PER_NODE: usize = 3;
/// The groups that get a colour; more could not be told apart.
const COLOURS: usize = 6;
const LABEL: f64 = 13.0;
/// How far a group's area reaches beyond its nodes' centres.
const AREA: f64 = 36.0;

pub(crate) fn network(graph: &Network, width: Width) -> Scene {
    let nodes = &graph.nodes[..graph.nodes.len().min(width.pick(100, 20))];
    let edges = heaviest_edges(graph, nodes.len());
    let most = nodes.first().map_or(1, |node| node.count.max(1));
    let radii: Vec<_> =
        nodes.iter().map(|node| 3.5 + width.pick(21.0, 14.0) * (node.count as f64 / most as f64).sqrt()).collect();
    let labels: Vec<_> = nodes.iter().map(|node| clipped(&node.term, width.pick(10.0, 7.0))).collect();
    // A box holds a disc, and its label below it.
    let half = |(label, radius): (&String, &f64)| [(ems(label) * LABEL / 2.0).max(*radius) + 5.0, radius + LABEL];
    let halves: Vec<_> = labels.iter().zip(&radii).map(half).collect();

    let ideal_places = ideal_places(nodes, &edges, width == Width::Phone);
    let count = nodes.len() as f64;
    let mut canvas = [width.pixels(), (200.0 + 78.0 * count.sqrt()).min(110.0 * count).max(160.0)];
    let rects = loop {
        match place(&ideal_places, &halves, canvas) {
            Some(rects) => break rects,
            None => canvas[1] *= 1.2,
        }
    };
    let centre = |node: usize| [rects[node].centre[0], rects[node].centre[1] - LABEL * 0.7];

    let mut scene = Scene::new("network", canvas[0], canvas[1]);
    let members = |group: usize| (0..nodes.len()).filter(move |&node| nodes[node].group == group);
    let mut coloured: Vec<_> = (1..=nodes.len()).filter(|&group| members(group).count() > 1).collect();
    coloured.truncate(COLOURS);
    if coloured.len() > 1 {
        let area = |(at, &group): (usize, &usize)| Shape::Path {
            class: format!("area s{0} c{0}", at + 1),
            data: polyline(hull(members(group).map(|node| rects[node].centre).collect())) + "z",
            stroke: Some(2.0 * AREA),
        };
        scene.add(coloured.iter().enumerate().map(area).collect());
    }
    let heaviest = edges.first().map_or(1, |edge| edge.weight);
    let line = |edge: &&Edge| Shape::Path {
        class: "edge".to_owned(),
        data: polyline(edge.ends.map(centre)),
        stroke: Some(0.6 + 6.0 * (edge.weight as f64 / heaviest as f64).powf(0.8)),
    };
    scene.add(edges.iter().rev().map(line).collect());
    for (at, node) in nodes.iter().enumerate() {
        let colour = coloured.iter().position(|&group| group == node.group);
        let class = colour.map_or("disc muted".to_owned(), |at| format!("disc c{}", at + 1));
        let ([x, y], radius) = (centre(at), radii[at]);
        let label = Shape::fitted_text("label halo", &labels[at], [x, y + radius + LABEL * 0.8], LABEL);
        scene.add_term(&node.term, node.count, vec![Shape::Circle { class, x, y, radius }, label]);
    }
    scene
}

fn heaviest_edges(graph: &Network, nodes: usize) -> Vec<&Edge> {
    let mut seen = vec![0; nodes];
    let mut edges: Vec<_> = graph.edges.iter().filter(|edge| edge.ends[1] < nodes).collect();
    edges.retain(|edge| {
        edge.ends.iter().for_each(|&end| seen[end] += 1);
        edge.ends.iter().any(|&end| seen[end] <= EDGES_PER_NODE)
    });
    edges
}

/// Where each node would best be, in the unit square. Nodes with no edge line up below the others.
fn ideal_places(nodes: &[Node], edges: &[&Edge], is_tall: bool) -> Vec<[f64; 2]> {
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

/// Gives each node in turn the free place nearest to its ideal one.
fn place(ideal_places: &[[f64; 2]], halves: &[[f64; 2]], canvas: [f64; 2]) -> Option<Vec<Rect>> {
    let reach = canvas.map(|length| length.min(480.0));
    let offset = |point: [f64; 2]| [0, 1].map(|axis| point[axis] - reach[axis]);
    let nearest = Packing::new(reach.map(|length| 2.0 * length))
        .points(6.0, |point| offset(point).iter().map(|length| length * length).sum());
    let span = [0, 1].map(|axis| (canvas[axis] - 2.0 * AREA - 12.0).min(150.0 * ideal_places.len() as f64));
    let mut packing = Packing::new(canvas);
    for (ideal, &half) in ideal_places.iter().zip(halves) {
        let ideal = [0, 1].map(|axis| canvas[axis] / 2.0 + (ideal[axis] - 0.5) * span[axis]);
        let centres = nearest.iter().map(|&point| [0, 1].map(|axis| ideal[axis] + offset(point)[axis]));
        packing
            .place(half, centres.filter(|centre| (0..2).all(|at| (AREA..canvas[at] - AREA).contains(&centre[at]))))?;
    }
    Some(packing.rects)
}

/// The convex hull, by Andrew's monotone chain.
fn hull(mut points: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let mut hull = Vec::new();
    for _ in ["lower", "upper"] {
        let start = hull.len();
        for &c in &points {
            while let [.., a, b] = hull[start..] {
                let [a, b]: [[f64; 2]; 2] = [a, b];
                if (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]) {
                    break;
                }
                hull.pop();
            }
            hull.push(c);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
