claims: titles
