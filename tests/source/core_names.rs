//! The core names no mechanic: it knows them only by their hooks.

use crate::sources;

const MECHANICS: &str = "cloth village fleet raided fortress warship wonder redeal \
                         barbarian commodit metropolis wall aqueduct merchant paper coin progresscard";

#[test]
fn the_core_names_no_mechanic() {
    let files: Vec<_> = sources().into_iter().filter(|(file, _)| file.starts_with("game/")).collect();
    assert!(files.len() > 15, "the sources were not found");
    for (file, source) in files {
        let source = source.to_lowercase();
        let named: Vec<_> = MECHANICS.split(' ').filter(|name| source.contains(name)).collect();
        assert_eq!(named, [""; 0], "{file}");
    }
}

/// The vocabulary and the views list its words, and the statistics have its figures.
#[test]
fn neither_the_rules_nor_the_record_name_the_expansion() {
    let folders = ["game/", "snapshot/", "record/", "seat/knowledge", "seat/memory"];
    for (file, source) in sources() {
        if folders.iter().any(|folder| file.starts_with(folder)) && !file.contains("statistics/") {
            let names = [
                "::Knights",
                "Knights(",
                "KnightsA",
                "KnightsE",
                "KnightsP",
                "KnightsR",
                "knights::",
                "and_knights",
            ];
            assert_eq!(names.into_iter().find(|name| source.contains(name)), None, "{file}");
        }
    }
}
