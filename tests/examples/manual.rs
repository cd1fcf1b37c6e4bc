//! Keeps the manual whole. `src/manual.rs` runs its code.

use std::fs;
use std::path::Path;

/// The README and each page under `docs`: its path from the root, and its text.
fn pages() -> Vec<(String, String)> {
    let names = (fs::read_dir("docs").unwrap())
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()))
        .filter(|name| name.ends_with(".md"));
    let read = |name: String| (name.clone(), fs::read_to_string(name).unwrap());
    names.chain(["README.md".into()]).map(read).collect()
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let anchor_of = |heading: &str| {
        let heading = heading.trim_start_matches(['#', ' ']).to_lowercase();
        let kept = |c: char| c.is_alphanumeric() || " -_".contains(c);
        heading.replace(|c| !kept(c), "").replace(' ', "-")
    };
    let text = fs::read_to_string(page).unwrap();
    (text.lines()).any(|line| line.starts_with('#') && anchor_of(line) == anchor)
}

#[test]
fn every_link_leads_somewhere() {
    for (name, text) in pages() {
        let prose: String = text.split("```").step_by(2).collect();
        let links = (prose.split("](").skip(1)).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match path {
                "" => name.clone().into(),
                _ => Path::new(&name).with_file_name(path),
            };
            assert!(target.exists(), "{name}: {link}");
            assert!(
                anchor.is_empty() || has_heading(&target, anchor),
                "{name}: {link}"
            );
        }
    }
}

#[test]
fn every_page_is_listed_and_has_its_code_run() {
    let [readme, tested] = ["README.md", "src/manual.rs"].map(|it| fs::read_to_string(it).unwrap());
    for (name, text) in pages() {
        assert!(name == "README.md" || readme.contains(&name), "{name}");
        assert!(
            !text.contains("```rust") || tested.contains(&name),
            "{name}"
        );
    }
}
