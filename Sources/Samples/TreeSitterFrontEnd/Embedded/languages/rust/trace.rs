// Added to a Rust program that is traced. It counts the open calls of each thread.
pub mod patternbook_trace {
    use std::io::Write;

    thread_local!(static DEPTH: std::cell::Cell<usize> = std::cell::Cell::new(0));
    static FILE: std::sync::Mutex<Option<(std::fs::File, usize)>> = std::sync::Mutex::new(None);

    pub struct OpenCall;

    impl Drop for OpenCall {
        fn drop(&mut self) {
            DEPTH.with(|depth| depth.set(depth.get().saturating_sub(1)));
        }
    }

    fn open() -> (std::fs::File, usize) {
        let variable = |name| std::env::var(name).unwrap();
        let file = std::fs::OpenOptions::new().append(true).open(variable("TRACE"));
        (file.unwrap(), variable("TRACE_LIMIT").parse().unwrap())
    }

    pub fn enter<T: ?Sized>(site: usize) -> OpenCall {
        let depth = DEPTH.with(|depth| depth.replace(depth.get() + 1) + 1);
        let mut state = FILE.lock().unwrap();
        let (file, room) = state.get_or_insert_with(open);
        if *room > 0 {
            let (thread, name) = (std::thread::current().id(), std::any::type_name::<T>());
            let line = format!("{:?}\t{}\t{}\t{}\n", thread, site, name, "* ".repeat(depth));
            *room = room.saturating_sub(line.len());
            file.write_all(line.as_bytes()).unwrap();
        }
        OpenCall
    }
}
