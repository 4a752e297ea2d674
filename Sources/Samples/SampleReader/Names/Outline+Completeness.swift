import BookModel
import ByteText
import SequenceAlgorithms

// Says whether the chapter shows all of a type's members.
extension Outline {
    /// In a comment among a type's members, these say that some are left out.
    private static let omissionWords = [
        "...", "…", "omit", "etc.", "brevity", "snip", "not shown", "elided", "unchanged",
        "as before", "as above",
    ]

    /// These say so too, in a comment that has no member below it.
    private static let placeholderWords = [
        "other", "rest of", "remaining", "more", "getter", "setter", "same as", "existing", "todo",
        "here", "methods", "properties", "fields", "etc",
    ]

    /// `isPartial` says of a lexeme that its sample may hide or lose some of its code.
    func isWhollyShown(_ type: Int, isPartial: (Int) -> Bool) -> Bool {
        guard !lacksAbstractMember(type) else { return false }
        return lineage(of: type).allSatisfy { type in
            let parts = partsOfType[type].map { self.parts[$0] }
            // A type with nothing in it is a stand-in for one that the reader is to imagine.
            let isStandIn = parts.allSatisfy { $0.supertypes.isEmpty && !showsMembers($0) }
            return !isStandIn && parts.allSatisfy { !isPartial($0.name) && isComplete($0) }
        }
    }

    private func showsMembers(_ part: Part) -> Bool {
        part.extent.contains {
            $0 > part.name && (code[$0].kind == .name || code[$0].kind == .quotedName)
        }
    }

    private func isComplete(_ part: Part) -> Bool {
        let knowsSupertypes = part.supertypes.allSatisfy {
            namesDeclaredType($0) || rules.libraryMembers[code.text(at: $0)] != nil
        }
        // A mixin uses the members of the classes that it is mixed into.
        let isMixin = rules.isDynamic && code.text(at: part.name).hasSuffix("Mixin")
        guard knowsSupertypes, !isMixin, !isComputed(part) else { return false }
        if let body = part.body, code[code[body].partner].kind != .close { return false }
        return !part.extent.contains { hidesMembers(at: $0, of: part) }
            && !hasCommentForMembers(part) && !hasUnusedPrivateField(part)
    }

    /// Only members that are not shown can be using such a field.
    private func hasUnusedPrivateField(_ part: Part) -> Bool {
        part.extent.contains { index in
            code[index].kind == .name && code[index].parent == part.body
                && code[index].previous == Lexeme.none && code[index].next == Lexeme.none
                && hasModifier("private", at: index) && role(at: index) == .declaration
                && !isFunction(index)
        }
    }

    /// A concrete class must implement it, so the class or a superclass is abridged.
    private func lacksAbstractMember(_ type: Int) -> Bool {
        let isAbstract = partsOfType[type].contains { hasModifier("abstract", at: parts[$0].name) }
        return !isAbstract
            && members(of: type).contains { member in
                hasModifier("abstract", at: member)
                    && possibleDeclarations(of: code[member].word).allSatisfy {
                        $0 == member
                            || self.type(around: $0).map(lineage(of: type).contains) != true
                    }
            }
    }

    func hasModifier(_ word: String, at name: Int) -> Bool {
        (code.statementStart(of: name)..<name).contains { code.word(at: $0, is: word) }
    }

    /// A TypeScript alias that is more than one object type, such as `{ … } & Base` or `Base[]`.
    private func isComputed(_ part: Part) -> Bool {
        let sign = code.skippingGenerics(from: part.name + 1)
        guard !part.isExtension, code[sign].kind == .assign else { return false }
        return part.body != sign + 1 || !code.endsExpression(part.extent.upperBound)
    }

    private func hidesMembers(at index: Int, of part: Part) -> Bool {
        let isAmongMembers = code[index].parent == part.body
        switch code[index].kind {
        case .elision: return true
        case .directive: return isAmongMembers
        case .annotation:
            // In a dynamic language, the decorator of a method only replaces that method.
            return rules.libraryMembers[code.text(at: index)] == nil
                && !(rules.isDynamic && isAmongMembers)
        // An index signature or a computed name.
        case .bracket:
            return isAmongMembers && code.statementStart(of: index) == index
                && code[index + 1].kind == .name
        case .name
        where rules.hasTextMacros && isAmongMembers && code[index].startsLine && !isEnum(part):
            return !code.text(at: index).utf8.contains { $0.isLetter && !$0.isUppercase }
        default:
            return code.word(at: index, means: .catchAll)
                || rules.isDynamic && (computesMember(at: index) || isGivenToLibrary(at: index))
        }
    }

    /// As in `Machine(model=self)`, where a class that is not shown may add members to the object.
    private func isGivenToLibrary(at index: Int) -> Bool {
        let paren = code[index].parent
        return code.word(at: index, means: .own) && code[paren].kind == .paren
            && [.comma, .close].contains(code[index + 1].kind) && code[paren - 1].colour == .type
            && !isType(code[paren - 1].word)
    }

    /// As `this[key]`, `$this->$key` and `$this->{$key}` do.
    private func computesMember(at index: Int) -> Bool {
        guard code.word(at: index, means: .own) else { return false }
        if code.continuesLine(at: index + 1, as: .bracket) { return true }
        let member = code[index + 2]
        return code[index + 1].kind == .accessor
            && (member.kind == .brace || code.isComputedMember(index + 2))
    }

    private func hasCommentForMembers(_ part: Part) -> Bool {
        // A comment after the last line of an indented body comes before the end of that body.
        let start = code.comments.partitionPoint { $0.next <= part.extent.lowerBound }
        return code.comments[start...].prefix { $0.next < part.extent.upperBound }.contains {
            comment in
            let text = code.bytes.string(comment.range).lowercased()
            let words = text.drop { "/*# \t".contains($0) }
            if words.hasPrefix("...") || words.hasPrefix("…") { return true }
            // A block with nothing but a comment in it stands for code, as dots do.
            if code[comment.next].kind == .close, comment.next - 1 == comment.parent,
                comment.startsLine
            {
                return true
            }
            let isDocumentation = text.hasPrefix("/**") || text.hasPrefix("///")
            guard !isDocumentation, isAmongMembers(comment, of: part) else { return false }
            let isLast =
                comment.startsLine && code[comment.next].kind == .close
                && comment.parent == part.body
            return isLast || Self.omissionWords.contains { text.contains($0) }
                || standsAlone(comment) && Self.placeholderWords.contains { text.contains($0) }
        }
    }

    private func isAmongMembers(_ comment: LexedCode.Comment, of part: Part) -> Bool {
        guard let body = part.body, rules.usesIndentation else {
            return comment.parent == part.body
        }
        return comment.startsLine && column(of: comment.range) <= column(of: code[body].range)
    }

    private func column(of range: Range<Int>) -> Int {
        range.lowerBound - code.bytes.line(at: range.lowerBound).lowerBound
    }

    /// Whether an empty line follows, so that it describes no member.
    private func standsAlone(_ comment: LexedCode.Comment) -> Bool {
        let nextLine = code.bytes.lineEnd(from: comment.range.upperBound - 1) + 1
        let first = code.bytes[at: code.bytes.skippingSpaces(from: nextLine)]
        return first == .lineFeed || first == 0 || first == "}"
    }
}
