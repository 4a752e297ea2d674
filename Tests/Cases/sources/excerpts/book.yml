sources: src
