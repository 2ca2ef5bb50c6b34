//! A network: discs by count, lines by weight, and a tinted area for each group.

mod geometry;
mod ideal;
mod marks;
mod route;
mod stress;
mod untangle;

use self::geometry::{Point, hull};
use self::ideal::ideal_places;
use self::marks::{Line, Mark, SIDES};
use self::route::route;
use self::untangle::{Layout, PADDING};
use super::labels::{ems, told_apart};
use super::packing::{self, Rect};
use super::scene::{Scene, Shape, Width, polyline};
use crate::analysis::network::{Edge, Network, Node};

const MOST_NODES: usize = 100;
/// In a novel nearly everyone meets everyone, so only each node's heaviest edges are drawn.
const EDGES_PER_NODE: usize = 3;
/// The groups that get a colour; more could not be told apart.
const COLOURS: usize = 6;
const LABEL: f64 = 13.0;
/// Below 1, so that a middling tie can be told from a faint one beside the leads'.
const STRENGTH_CURVE: f64 = 0.8;
/// Half the side of the square in which a small disc can still be tapped.
const LEAST_TARGET: f64 = 12.0;

/// Every width has the same nodes and lines, so that one caption is true of all.
pub(crate) fn network(graph: &Network, width: Width) -> Scene {
    let nodes = &graph.nodes[..graph.nodes.len().min(MOST_NODES)];
    let edges = heaviest_edges(graph, nodes.len());
    let heaviest = edges.first().map_or(1, |edge| edge.weight) as f64;
    let line = |edge: &&Edge| Line { ends: edge.ends, strength: (edge.weight as f64 / heaviest).powf(STRENGTH_CURVE) };
    let lines: Vec<_> = edges.iter().map(line).collect();
    let labels = told_apart(&Vec::from_iter(nodes.iter().map(|node| &node.term)), width.pick(10.0, 8.0, 7.0));
    // How far a group's area reaches beyond its nodes' centres.
    let margin = width.pick(36.0, 30.0, 22.0);

    let unplaced = unplaced_marks(nodes, &labels, width);
    let count = nodes.len() as f64;
    let height = width.pick(200.0, 200.0, 120.0) + width.pick(78.0, 90.0, 130.0) * count.sqrt();
    let mut canvas = [width.pixels(), height.min(110.0 * count).max(160.0)];
    let in_unit_square = ideal_places(nodes, &edges, width != Width::Page);
    let marks = loop {
        let ideals = spread_over(&in_unit_square, canvas, margin);
        match place(&unplaced, &ideals, canvas, margin) {
            Some(marks) => break Layout { marks, lines: &lines, ideals: &ideals, canvas, margin }.untangle(),
            None => canvas[1] *= 1.2,
        }
    };

    let mut scene = Scene::new("network", canvas[0], canvas[1]);
    let members = |group: usize| (0..nodes.len()).filter(move |&node| nodes[node].group == group);
    let coloured: Vec<_> = (1..=nodes.len()).filter(|&group| members(group).count() > 1).take(COLOURS).collect();
    if coloured.len() > 1 {
        let area = |(at, &group): (usize, &usize)| Shape::Path {
            class: format!("area s{0} c{0}", at + 1),
            data: polyline(hull(members(group).map(|node| marks[node].centre).collect())) + "z",
            stroke: Some(2.0 * margin),
        };
        scene.add(coloured.iter().enumerate().map(area).collect());
    }
    let tie = |(edge, line): (&&Edge, &Line)| Shape::Tie {
        data: route(line, &marks, canvas),
        stroke: line.stroke(),
        ends: edge.ends,
        weight: edge.weight,
    };
    scene.add(edges.iter().zip(&lines).rev().map(tie).collect());
    for ((node, mark), label) in nodes.iter().zip(&marks).zip(&labels) {
        let colour = coloured.iter().position(|&group| group == node.group);
        let class = colour.map_or("disc muted".to_owned(), |at| format!("disc c{}", at + 1));
        let Mark { centre: [x, y], radius, .. } = *mark;
        let target = Rect { centre: mark.centre, half: [radius.max(LEAST_TARGET); 2] };
        let shapes = vec![
            Shape::Target(target.outline() + &mark.label.padded(PADDING / 2.0).outline()),
            Shape::Circle { class, x, y, radius },
            Shape::fitted_text("label halo", label, mark.label.centre, LABEL),
        ];
        scene.add_term(&node.term, node.count, shapes);
    }
    scene
}

fn heaviest_edges(graph: &Network, nodes: usize) -> Vec<&Edge> {
    let (mut seen, mut edges) = (vec![0; nodes], Vec::new());
    for edge in graph.edges.iter().filter(|edge| edge.ends[1] < nodes) {
        if edge.ends.iter().any(|&end| seen[end] < EDGES_PER_NODE) {
            edges.push(edge);
        }
        for end in edge.ends {
            seen[end] += 1;
        }
    }
    edges
}

/// Discs with areas by count, at the origin.
fn unplaced_marks(nodes: &[Node], labels: &[String], width: Width) -> Vec<Mark> {
    let most = nodes.first().map_or(1, |node| node.count.max(1));
    let mark = |(node, label): (&Node, &String)| {
        let radius = 3.5 + width.pick(21.0, 17.0, 12.0) * (node.count as f64 / most as f64).sqrt();
        Mark::new([0.0; 2], radius, [ems(label) * LABEL / 2.0, LABEL * 0.6], SIDES[0])
    };
    nodes.iter().zip(labels).map(mark).collect()
}

/// A few nodes keep to the middle.
fn spread_over(in_unit_square: &[Point], canvas: [f64; 2], margin: f64) -> Vec<Point> {
    let span = canvas.map(|side| (side - 2.0 * (margin + PADDING)).min(150.0 * in_unit_square.len() as f64));
    in_unit_square
        .iter()
        .map(|point| [0, 1].map(|axis| canvas[axis] / 2.0 + (point[axis] - 0.5) * span[axis]))
        .collect()
}

/// Gives each node in turn the free place nearest to its ideal one, with its label below it.
fn place(unplaced: &[Mark], ideals: &[Point], canvas: [f64; 2], margin: f64) -> Option<Vec<Mark>> {
    let reach = canvas.map(|side| side.min(360.0));
    let offset = |point: Point| [0, 1].map(|axis| point[axis] - reach[axis]);
    let nearest = packing::points(reach.map(|it| 2.0 * it), 8.0, |point| geometry::distance(point, reach));
    let (mut marks, mut boxes) = (Vec::new(), Vec::new());
    for (Mark { radius, label, .. }, ideal) in unplaced.iter().zip(ideals) {
        // A box holds the disc and the label, so its centre lies below the disc's.
        let drop = (label.centre[1] + label.half[1] - radius) / 2.0;
        let half = [label.half[0].max(*radius), radius + drop].map(|half| half + PADDING / 2.0);
        let centres = nearest.iter().map(|&point| [0, 1].map(|axis| ideal[axis] + offset(point)[axis]));
        let centres =
            centres.filter(|centre| (0..2).all(|axis| (margin..canvas[axis] - margin).contains(&centre[axis])));
        let candidates = centres.map(|[x, y]| Rect { centre: [x, y + drop], half });
        let free = packing::first_free(candidates.filter(|rect| rect.is_on(canvas)), &boxes)?;
        boxes.push(free);
        marks.push(Mark::new([free.centre[0], free.centre[1] - drop], *radius, label.half, SIDES[0]));
    }
    Some(marks)
}
