content: docs
