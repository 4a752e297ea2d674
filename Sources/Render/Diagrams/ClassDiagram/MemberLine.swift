import BookModel
import SequenceAlgorithms

/// A member as its type's box lists it.
struct MemberLine {
    /// In characters. Three boxes with lines of the brief length fit side by side on a page.
    private static let (longestBrief, longestFull) = (28, 60)

    let text: String
    let isStatic: Bool

    /// Members that would look alike, as overloads do, are written out in full.
    static func all(for members: [ResolvedMember], isBrief: Bool) -> [MemberLine] {
        let distinct = members.distinct(by: \.written.signature)
        let longest = isBrief ? longestBrief : longestFull
        let texts = distinct.map { $0.text(within: longest) }
        let heads = distinct.map { $0.head(showingTypes: false) }
        let textCounts = Dictionary(texts.map { ($0, 1) }, uniquingKeysWith: +)
        let headCounts = Dictionary(heads.map { ($0, 1) }, uniquingKeysWith: +)
        return distinct.indices.map { index in
            let (member, text) = (distinct[index], texts[index])
            let isAmbiguous = textCounts[text] != 1 || headCounts[heads[index]] != 1
            return MemberLine(
                text: isAmbiguous ? member.head(showingTypes: true) + member.typeSuffix : text,
                isStatic: member.isStatic)
        }
    }
}

extension ResolvedMember {
    /// If it is too long, the parameters are left out, or the type, or both. The name never is.
    fileprivate func text(within length: Int) -> String {
        let head = head(showingTypes: false)
        let short = written.parameters.isEmpty ? head : head.prefix { $0 != "(" } + "(…)"
        return [head + typeSuffix, short + typeSuffix, head].first { $0.count <= length } ?? short
    }

    fileprivate var typeSuffix: String { shownType.map { ": " + $0 } ?? "" }

    /// Parameters go by their labels, or by their types if there are no labels.
    fileprivate func head(showingTypes: Bool) -> String {
        let parameters = written.parameters
        let types = parameters.map { $0.type.spelling.isEmpty ? $0.name : $0.type.spelling }
        if written.kind == .enumCase {
            return written.name + (types.isEmpty ? "" : "(\(types.joined(separator: ", ")))")
        }
        let name = (written.isPrivate ? "− " : "+ ") + written.name
        if written.isProperty { return name }
        guard showingTypes || parameters.allSatisfy({ $0.label == "_" }) else {
            return "\(name)(\(parameters.map { $0.label + ":" }.joined()))"
        }
        let full = zip(parameters, types).map { parameter, type in
            parameter.label == "_" ? type : "\(parameter.label): \(type)"
        }
        return "\(name)(\(full.joined(separator: ", ")))"
    }

    /// A collection whose own type is not known gets UML's mark for many.
    fileprivate var shownType: String? {
        if let spelling = written.type?.spelling, !spelling.isEmpty { return spelling }
        guard written.isProperty else { return nil }
        return written.impliedSpelling ?? value.types.first.map { value.isMany ? $0 + "[*]" : $0 }
    }
}
