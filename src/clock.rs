//! Elapsed time, which the standard library cannot tell in WebAssembly.

/// Returns a function that tells the milliseconds since this call.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn stopwatch() -> impl Fn() -> f64 {
    let start = std::time::Instant::now();
    move || start.elapsed().as_secs_f64() * 1000.0
}

/// A page, a worker and Node all have `performance` on their global object; any other host has `Date`.
#[cfg(target_arch = "wasm32")]
pub(crate) fn stopwatch() -> impl Fn() -> f64 {
    use js_sys::{Date, Reflect};
    use wasm_bindgen::{JsCast, JsValue};
    use web_sys::Performance;

    let performance = Reflect::get(&js_sys::global(), &"performance".into()).ok().filter(JsValue::is_object);
    let performance = performance.map(Performance::unchecked_from_js);
    let now = move || performance.as_ref().map_or_else(Date::now, Performance::now);
    let start = now();
    move || now() - start
}
