package org.starstep.render;

/** The looks of the window and of exports. */
public enum Theme {
    LIGHT(
            "Light",
            new Palette(
                    0xFFF5F6FA,
                    0xFFFFFFFF,
                    0xFF1B2230,
                    0xFF5B6577,
                    0xFFD9DEE7,
                    0xFF6D3FD1,
                    0xFFEEE8FC,
                    0xFFFDE7B0,
                    0xFFB97800,
                    0xFFE89B00,
                    0xFFCFE2F7,
                    0xFFA9CBF2,
                    0xFF6D3FD1,
                    0xFFFFFFFF,
                    0xFFBFEBDC,
                    0xFF00795A,
                    0xFF2B3445,
                    0xFF7D6248,
                    0xFFB93C0A)),
    DARK(
            "Dark",
            new Palette(
                    0xFF11151D,
                    0xFF1B212D,
                    0xFFEEF1F7,
                    0xFFA5AFC2,
                    0xFF333C4E,
                    0xFFB79CFF,
                    0xFF322A55,
                    0xFF54400F,
                    0xFFF0B23C,
                    0xFFF0B23C,
                    0xFF1F3C63,
                    0xFF285289,
                    0xFF7A4FE0,
                    0xFFFFFFFF,
                    0xFF124C3D,
                    0xFF45D6A6,
                    0xFF97A1B5,
                    0xFF9A7B5A,
                    0xFFFF9466)),
    /** Black on white, and its states stay apart in a photocopy. */
    PRINT(
            "Print",
            new Palette(
                    0xFFFFFFFF,
                    0xFFFFFFFF,
                    0xFF000000,
                    0xFF444444,
                    0xFFB5B5B5,
                    0xFF000000,
                    0xFFE6E6E6,
                    0xFFFFFFFF,
                    0xFF000000,
                    0xFF666666,
                    0xFFDCDCDC,
                    0xFFC8C8C8,
                    0xFF5E5E5E,
                    0xFFFFFFFF,
                    0xFFF0F0F0,
                    0xFF000000,
                    0xFF111111,
                    0xFF666666,
                    0xFF000000));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A record of ints.
    private final Palette palette;

    Theme(String label, Palette palette) {
        this.label = label;
        this.palette = palette;
    }

    public String label() {
        return label;
    }

    public Palette palette() {
        return palette;
    }
}
