package org.starstep.io;

import org.starstep.graph.Quoted;

/**
 * The characters of another program's maps, one for each cell.
 *
 * @param characters the characters that may stand in a row
 * @param meanings for each of them, one of the {@link Symbols}
 * @param advice a sentence that lists them for the user
 */
record Alphabet(String characters, String meanings, String advice) {
    byte[] translate(int line, String row) throws MapFileException {
        byte[] symbols = new byte[row.length()];
        for (int x = 0; x < symbols.length; x++) {
            int index = characters.indexOf(row.charAt(x));
            if (index < 0) {
                String character = Quoted.of(Character.toString(row.codePointAt(x)));
                throw new MapFileException(line, character + " in column " + (x + 1) + " is not a cell. " + advice);
            }
            symbols[x] = (byte) meanings.charAt(index);
        }
        return symbols;
    }
}
