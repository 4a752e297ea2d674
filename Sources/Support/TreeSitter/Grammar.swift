import CTreeSitter
import Foundation

/// A language's parse tables, from a shared library that stays loaded.
package struct Grammar: @unchecked Sendable {
    package enum Failure: Error, Equatable {
        case missing
        /// With the message of `dlopen`.
        case damaged(String)
        /// The library has no function of this name.
        case lacksSymbol(String)
        case wrongABI(found: Int, supported: ClosedRange<Int>)
    }

    /// A kind of node. Comparing two is cheaper than comparing their names.
    package typealias Symbol = UInt16
    /// The name that a parent gives a child.
    package typealias Field = UInt16

    let language: OpaquePointer

    /// `name` is what follows `tree_sitter_` in the function that the library exports.
    package init(library path: String, name: String) throws(Failure) {
        guard access(path, F_OK) == 0 else { throw .missing }
        // Lazily, because a grammar from a wheel also names functions of Python's, which we never
        // reach.
        guard let library = dlopen(path, RTLD_LAZY | RTLD_LOCAL) else {
            throw .damaged(dlerror().map { String(cString: $0) } ?? "it cannot be loaded")
        }
        let symbol = "tree_sitter_" + name
        guard let function = dlsym(library, symbol),
            let language = unsafeBitCast(function, to: (@convention(c) () -> OpaquePointer?).self)()
        else { throw .lacksSymbol(symbol) }
        // Every ABI starts with its number; the function that reads it was renamed between
        // releases.
        let found = Int(UnsafeRawPointer(language).load(as: UInt32.self))
        let supported =
            Int(TREE_SITTER_MIN_COMPATIBLE_LANGUAGE_VERSION)...Int(TREE_SITTER_LANGUAGE_VERSION)
        guard supported.contains(found) else { throw .wrongABI(found: found, supported: supported) }
        self.language = language
    }

    /// Every symbol is below this, except that of an error node.
    package var symbolCount: Int { Int(ts_language_symbol_count(language)) }

    package func name(of symbol: Symbol) -> String {
        ts_language_symbol_name(language, symbol).map { String(cString: $0) } ?? ""
    }

    /// Whether it stands for fixed text, such as a keyword, and has that text as its name.
    package func isAnonymous(_ symbol: Symbol) -> Bool {
        ts_language_symbol_type(language, symbol) == TSSymbolTypeAnonymous
    }

    package func symbol(_ name: String, isNamed: Bool = true) -> Symbol? {
        let symbol = ts_language_symbol_for_name(language, name, UInt32(name.utf8.count), isNamed)
        return symbol == 0 ? nil : symbol
    }

    package func field(_ name: String) -> Field? {
        let field = ts_language_field_id_for_name(language, name, UInt32(name.utf8.count))
        return field == 0 ? nil : field
    }
}
