/// What some code declares and does, as a front end reports it.
///
/// No name in it has been looked up, because the sample that explains a name may come later. Join
/// the facts of the samples that belong together, and resolve them to a `TypeGraph`.
package struct Facts: Equatable, Sendable {
    /// In the order written. One type may have several: its extensions, and restatements as a
    /// chapter goes on.
    package var declarations: [Declaration]
    package var dialect: CodeDialect

    package init(declarations: [Declaration] = [], dialect: CodeDialect = CodeDialect()) {
        self.declarations = declarations
        self.dialect = dialect
    }

    /// The parts are in one language.
    package init(joining parts: [Facts]) {
        declarations = parts.flatMap(\.declarations)
        dialect = parts.first { !$0.declarations.isEmpty }?.dialect ?? CodeDialect()
    }
}
