/// Why samples cannot import one of the book's modules or packages.
enum ImportFailure {
    /// It imports this module, which the machine lacks.
    case missing(String)
    /// Its own errors have been reported, once.
    case broken
}
