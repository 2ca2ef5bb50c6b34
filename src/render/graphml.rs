//! A network as GraphML, for Gephi and networkx.

use askama::Template;

use super::markup;
use crate::analysis::network::Network;

#[derive(Template)]
#[template(path = "network.graphml")]
struct GraphMl<'a> {
    network: &'a Network,
}

/// A network as a GraphML document. A node's id is its term.
pub fn graphml(network: &Network) -> String {
    markup::render(&GraphMl { network })
}
