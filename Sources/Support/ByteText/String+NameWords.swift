extension String {
    /// The words of a file's or a type's name: `MVCDemo_2` has `MVC`, `Demo` and `2`.
    package var nameWords: [String] {
        split { !$0.isLetter && !$0.isNumber }.flatMap { part -> [String] in
            let characters = Array(part)
            var words = [""]
            for (index, character) in characters.enumerated() {
                if index > 0 {
                    let previous = characters[index - 1]
                    let isBeforeLowercase =
                        characters.dropFirst(index + 1).first?.isLowercase == true
                    if character.isNumber != previous.isNumber
                        || character.isUppercase && (previous.isLowercase || isBeforeLowercase)
                    {
                        words.append("")
                    }
                }
                words[words.count - 1].append(character)
            }
            return words
        }
    }
}
