//! However a file nests, it gets an answer on a stack far smaller than WebAssembly's 1 MB.

use hexshore::internals::editor::Draft;
use hexshore::internals::scenario::check;

const STACK_BYTES: usize = 256 * 1024;

fn problems_on_a_small_stack(toml: String) -> Vec<(&'static str, Option<usize>)> {
    let read = move || {
        if let Ok(draft) = Draft::read(&toml) {
            draft.write();
        }
        check(&toml).iter().map(|problem| (problem.code, problem.line)).collect()
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(read).unwrap().join().unwrap()
}

/// Values that lie `depth` deep: by keys, by lists, by inline tables, and by all of them.
fn nested(depth: usize) -> [String; 4] {
    let keys = |count| vec!["a"; count].join(".");
    let wrapped = |open: &str, close: &str, count| open.repeat(count) + "1" + &close.repeat(count);
    [
        format!("[{}]\n{} = 1", keys(40), keys(depth - 40)),
        format!("\na = {}", wrapped("[", "]", depth - 1)),
        format!("\na = {}", wrapped("{ a = ", " }", depth - 1)),
        format!("[[{}]]\na = {}", keys(depth - 61), wrapped("[[], { b = 1, a . a = ", " }]", 20)),
    ]
}

#[test]
fn brackets_and_dotted_keys_cannot_multiply_past_the_limit() {
    let toml = format!("x={}1{}", format!("{{{}a=", "a.".repeat(70)).repeat(50), "}".repeat(50));
    assert!(check(&toml)[0].message.contains("at most 80 deep"));
    assert_eq!(problems_on_a_small_stack(toml.clone()), [("not-toml", Some(1))]);
    // toml reads on past a fault, and would build the tree all the same.
    assert_eq!(problems_on_a_small_stack(toml.replace('}', "")), [("not-toml", Some(1))]);
}

#[test]
fn the_limit_is_80_keys_and_lists_in_all() {
    for toml in nested(80) {
        assert_eq!(problems_on_a_small_stack(toml.clone())[0].0, "unknown-key", "{toml}");
    }
    for toml in nested(81) {
        assert_eq!(problems_on_a_small_stack(toml.clone()), [("not-toml", Some(2))], "{toml}");
    }
}

#[test]
fn a_deep_override_is_read_and_written_back() {
    let toml = format!("[edition.english]\n# Deep\na = {}1{}", "{ a = ".repeat(77), " }".repeat(77));
    assert!(Draft::read(&toml).unwrap().write().contains("# Deep"));
    assert!(problems_on_a_small_stack(toml).contains(&("unknown-key", Some(3))));
}

#[test]
fn length_is_not_depth() {
    let lines: String = (0..200).map(|n| format!("[t{n}.a]\nb.c = [[1.5], {{ d = 2 }}]\n")).collect();
    assert!(check(&lines).iter().all(|problem| problem.code == "unknown-key"));
}
