//! Paths on the cluster's file system, as far as they can be judged without asking it.

const PATTERN: [char; 8] = ['*', '?', '[', ']', '{', '}', '\\', ','];

/// `hadoop fs -rm` expands patterns, and a job's input is split at commas.
pub(super) fn plain_folder(text: &str) -> Result<String, &'static str> {
    let folder = text.trim_end_matches('/');
    if text.contains(PATTERN) || text.starts_with('-') {
        Err(
            "Hadoop would take this for a pattern, a list or an option; use a name without * ? [ ] { } \\ , or a first -",
        )
    } else if matches!(split(text).1.trim_end_matches('/').rsplit('/').next(), Some("" | "." | "..")) {
        Err("end it in the name of a folder for the ranking")
    } else {
        Ok(folder.to_owned())
    }
}

/// Whether `input` may be `folder`, lie in it or hold it. In doubt, it does.
pub(super) fn overlap(input: &str, folder: &str) -> bool {
    input.split(',').any(|input| {
        let ((input_system, input), (system, folder)) = (split(input), split(folder));
        // A relative path starts at a home folder, which could be any part of an absolute one.
        let skips = |path: &str, other: &str| {
            0..if path.starts_with('/') && !other.starts_with('/') { names(path).count().max(1) } else { 1 }
        };
        let nested = |skipped, skipped_in_folder| {
            let mut pairs = names(input).skip(skipped).zip(names(folder).skip(skipped_in_folder));
            pairs.all(|(pattern, name)| pattern == ".." || name == ".." || may_match(pattern, name))
        };
        input_system.zip(system).is_none_or(|(a, b)| a == b)
            && skips(input, folder).any(|a| skips(folder, input).any(|b| nested(a, b)))
    })
}

fn may_match(pattern: &str, name: &str) -> bool {
    match (pattern.split_once(PATTERN), pattern.rsplit_once(PATTERN)) {
        (Some((start, _)), Some((_, end))) => name.starts_with(start) && (pattern.contains('{') || name.ends_with(end)),
        _ => pattern == name,
    }
}

fn names(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|name| !matches!(*name, "" | "."))
}

/// The host or bucket, if one is named, and the path on it.
fn split(uri: &str) -> (Option<&str>, &str) {
    let Some((_, rest)) = uri.split_once(":/") else { return (None, uri) };
    let Some(rest) = rest.strip_prefix('/') else { return (None, &uri[uri.len() - rest.len() - 1..]) };
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    (authority.split(':').next().filter(|host| !host.is_empty()), path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlap_sees_through_spellings() {
        for input in
            ["/u/me/out", "/u/me", "/u/me/out/part-00000", "hdfs://nn:8020/u/me/out/", "out", "/u/*/o*", "/a,/u"]
        {
            assert!(overlap(input, "/u/me/out"), "{input}");
        }
        for input in ["/u/me/in", "/data/out", "/u/me/*.txt", "in", "/u/me/output"] {
            assert!(!overlap(input, "/u/me/out"), "{input}");
        }
        assert!(!overlap("s3a://texts/books", "s3a://counts/books"));
    }

    #[test]
    fn an_output_folder_is_one_named_folder() {
        assert_eq!(plain_folder("hdfs://nn/词 频/").as_deref(), Ok("hdfs://nn/词 频"));
        for text in ["/", "hdfs://nn:8020", "file:/", "a/..", "out*", "a,b", "-r"] {
            assert!(plain_folder(text).is_err(), "{text}");
        }
    }
}
