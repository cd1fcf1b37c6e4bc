//! The committed header: what it declares, and that it is the generated one.

use std::fs;
use std::path::Path;

use crate::toolchain::ROOT;

const HEADER: &str = include_str!("../../include/noughts.h");

pub struct Function {
    pub name: &'static str,
    pub comment: &'static str,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    /// As in `const char *`.
    pub kind: &'static str,
    pub name: &'static str,
}

impl Parameter {
    fn parse(declaration: &'static str) -> Option<Self> {
        let declaration = declaration.trim();
        let (kind, name) = declaration.split_at(declaration.rfind([' ', '*'])? + 1);
        Some(Self {
            kind: kind.trim(),
            name,
        })
    }

    /// The type without `const` or `*`.
    pub fn base(self) -> &'static str {
        let mut words = self.kind.trim_start_matches("const ").split(' ');
        words.next().unwrap()
    }
}

impl Function {
    fn parse(block: &'static str) -> Option<Self> {
        let (comment, code) = block.split_once("*/\n")?;
        let (head, parameters) = code.strip_suffix(");")?.split_once('(')?;
        (!head.starts_with("typedef")).then(|| Self {
            name: Parameter::parse(head).unwrap().name,
            comment,
            parameters: parameters.split(',').filter_map(Parameter::parse).collect(),
        })
    }

    pub fn may_be_null(&self, parameter: Parameter) -> bool {
        let name = format!("`{}`", parameter.name);
        (self.comment.lines()).any(|line| line.contains("May be NULL:") && line.contains(&name))
    }
}

fn blocks() -> impl Iterator<Item = &'static str> {
    HEADER.split("\n\n")
}

pub fn functions() -> Vec<Function> {
    blocks().filter_map(Function::parse).collect()
}

pub fn is_handle(name: &str) -> bool {
    HEADER.contains(&format!("typedef struct {name} {name};"))
}

/// The enumerators of a type, if it is an enum.
pub fn enumerators(name: &str) -> Option<Vec<&'static str>> {
    let end = format!("}} {name};");
    let block = blocks().find(|block| block.ends_with(&end) && block.contains("typedef enum"))?;
    let names = block
        .lines()
        .filter_map(|line| Some(line.split_once(" = ")?.0.trim()));
    Some(names.collect())
}

#[test]
fn the_committed_header_is_the_generated_one() {
    let generated = concat!(env!("OUT_DIR"), "/noughts.h");
    assert!(
        HEADER == fs::read_to_string(generated).unwrap(),
        "the header is out of date: cp {generated} include/"
    );
}

#[test]
fn the_header_declares_every_exported_function() {
    fn exports(path: &Path) -> usize {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| exports(&entry.unwrap().path())).sum(),
            Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap())
                .matches("no_mangle")
                .count(),
        }
    }
    assert_eq!(functions().len(), exports(&Path::new(ROOT).join("src")));
}

#[test]
fn every_function_is_prefixed_and_states_its_errors_ownership_and_threads() {
    for Function { name, comment, .. } in functions() {
        assert!(name.starts_with("noughts_"), "{name}");
        for label in ["Errors: ", "Ownership: ", "Threads: "] {
            assert_eq!(comment.matches(label).count(), 1, "{label}{name}");
        }
    }
}
