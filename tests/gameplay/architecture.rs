//! The shape of the code. Cargo keeps the crates in order, and these keep the files within each.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use archipelago_harness::{CHECKOUT, SHIPPED};
use pathfinding::prelude::strongly_connected_components;
use regex::Regex;

/// A path from the crate's root.
type Module = Vec<String>;

/// Each module's code, without its comments and unit tests.
struct Crate(BTreeMap<Module, String>);

impl Crate {
    fn read(src: &Path) -> Self {
        let comments = Regex::new("//.*").unwrap();
        let mut modules = BTreeMap::new();
        for entry in walkdir::WalkDir::new(src).into_iter().map(Result::unwrap) {
            let Ok(text) = fs::read_to_string(entry.path()) else {
                continue;
            };
            let path = entry.path().strip_prefix(src).unwrap().with_extension("");
            let names = path.iter().map(|name| name.to_string_lossy().into_owned());
            let module = names
                .filter(|name| name != "mod" && name != "lib")
                .collect();
            let code = text.split("#[cfg(test)]").next().unwrap();
            modules.insert(module, comments.replace_all(code, "").into_owned());
        }
        Self(modules)
    }

    /// The names of the items of these kinds, each with its module.
    fn items(&self, kinds: &str) -> Vec<(&str, &Module)> {
        let item = Regex::new(&format!(r"(?m)^(?:pub\S* )?(?:{kinds}) (\w+)")).unwrap();
        let mut items = Vec::new();
        for (module, code) in &self.0 {
            items.extend(
                item.captures_iter(code)
                    .map(|found| (found.get(1).unwrap().as_str(), module)),
            );
        }
        items
    }

    /// The other modules whose items each module names, however those are re-exported.
    fn imports(&self) -> BTreeMap<&Module, BTreeSet<&Module>> {
        let items = self.items("struct|enum|type|trait|const|static|fn");
        let own_path = Regex::new(r"\b(?:crate|super|self)::[\w:*]*(?:\{[^;]*\})?").unwrap();
        let word = Regex::new(r"\w+").unwrap();
        let mut imports = BTreeMap::new();
        for (module, code) in &self.0 {
            let mut used = BTreeSet::new();
            for path in own_path
                .find_iter(code)
                .flat_map(|tree| flatten(tree.as_str()))
            {
                let (named, rest) = self.follow(module, &path);
                let names = match rest {
                    None => {
                        used.insert(named);
                        continue;
                    }
                    // A name of the module's own hides one that a glob brings in.
                    Some("*") => word
                        .find_iter(code)
                        .map(|found| found.as_str())
                        .filter(|&name| !items.contains(&(name, module)))
                        .collect(),
                    Some(name) => vec![name],
                };
                for name in names
                    .into_iter()
                    .filter(|name| rest != Some("*") || name.starts_with(char::is_uppercase))
                {
                    let homes = items
                        .iter()
                        .filter(|(item, _)| *item == name)
                        .map(|&(_, home)| home);
                    used.extend(
                        homes.min_by_key(|home| (*home != named, !home.starts_with(named))),
                    );
                }
            }
            imports.insert(module, used);
        }
        imports
    }

    /// The last module along a path, and the name that comes after it.
    fn follow<'a>(&self, from: &Module, path: &'a str) -> (&Module, Option<&'a str>) {
        let mut module = from.clone();
        let mut rest = None;
        for name in path.split("::") {
            match name {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&[&module[..], &[name.into()]].concat()) => {
                    module.push(name.into())
                }
                _ => {
                    rest = Some(name);
                    break;
                }
            }
        }
        (self.0.get_key_value(&module).unwrap().0, rest)
    }

    /// A parent and its children may use each other.
    fn circles(&self) -> Vec<Vec<&Module>> {
        let imports = self.imports();
        let onward = |&module: &&Module| {
            let is_unrelated =
                |other: &&Module| !other.starts_with(module) && !module.starts_with(other);
            Vec::from_iter(imports[module].iter().copied().filter(is_unrelated))
        };
        let mut groups = strongly_connected_components(&Vec::from_iter(self.0.keys()), onward);
        groups.retain(|group| group.len() > 1);
        groups
    }
}

/// `a::{b, c::d}` is `a::b` and `a::c::d`.
fn flatten(tree: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut prefixes = vec![String::new()];
    for piece in tree.split_inclusive(['{', ',', '}']) {
        let name = piece
            .trim_end_matches(['{', ',', '}'])
            .split_whitespace()
            .next()
            .unwrap_or_default();
        let path = format!("{}{name}", prefixes.last().unwrap());
        if piece.ends_with('{') {
            prefixes.push(path);
        } else if !name.is_empty() {
            paths.push(path);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

fn source_folders() -> Vec<PathBuf> {
    let checkout = Path::new(CHECKOUT);
    let crates = fs::read_dir(checkout.join("crates"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    crates
        .chain([checkout.into()])
        .map(|root| root.join("src"))
        .collect()
}

#[test]
fn a_circle_is_found_through_a_re_export_a_glob_and_a_path_in_code() {
    let modules = [
        ("", "pub use self::a::A;"),
        ("a", "use crate::{b::{self, B}, d::D};\npub struct A;"),
        ("b", "pub struct B;\nfn f() { super::c::g() }"),
        ("c", "use crate::*;\npub fn g() -> A {}"),
        ("d", "pub struct D;"),
    ];
    let modules = modules.map(|(name, code)| {
        (
            name.split_terminator('/').map(Into::into).collect(),
            code.into(),
        )
    });
    let example = Crate(modules.into());
    let mut circle = example.circles().concat();
    circle.sort();
    assert_eq!(circle, [&["a"], &["b"], &["c"]]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for src in source_folders() {
        assert_eq!(
            Crate::read(&src).circles(),
            Vec::<Vec<&Module>>::new(),
            "in {src:?}"
        );
    }
}

#[test]
fn each_feature_of_the_simulation_imports_only_those_declared_above_it() {
    let sim = Crate::read(&Path::new(CHECKOUT).join("crates/sim/src"));
    let place = |module: &Module| sim.0[&Module::new()].find(&format!("mod {};", module.first()?));
    for (module, imports) in sim
        .imports()
        .into_iter()
        .filter(|(module, _)| !module.is_empty())
    {
        for imported in imports {
            assert!(
                place(imported) <= place(module),
                "{module:?} imports {imported:?}"
            );
        }
    }
}

#[test]
fn the_code_and_the_data_name_the_same_moments() {
    let moment = Regex::new(r#"Moment\("(\w+)"\)"#).unwrap();
    let mut in_code = BTreeSet::new();
    for src in source_folders() {
        for code in Crate::read(&src).0.values() {
            in_code.extend(moment.captures_iter(code).map(|found| found[1].to_owned()));
        }
    }
    let in_data = SHIPPED
        .effects
        .moments
        .keys()
        .map(|moment| moment.0.to_owned());
    assert_eq!(in_code, in_data.collect());
}

#[test]
fn no_two_types_have_the_same_name() {
    let mut homes = BTreeMap::<String, Vec<String>>::new();
    for src in source_folders() {
        for (name, module) in Crate::read(&src).items("struct|enum|type|trait") {
            homes
                .entry(name.into())
                .or_default()
                .push(module.join("::"));
        }
    }
    homes.retain(|_, modules| modules.len() > 1);
    assert_eq!(homes, BTreeMap::new());
}
