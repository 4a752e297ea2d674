extension Diagnostic {
    /// The warning for a key of `book.yml` or of front matter that does nothing where it stands.
    package static func ignored(
        _ key: String, because reason: String, at span: SourceSpan, fix: String? = nil
    )
        -> Diagnostic
    {
        Diagnostic(
            .settingIgnored, "'\(key)' has no effect: \(reason)", at: span, fix: fix.map { Fix($0) }
        )
    }
}
