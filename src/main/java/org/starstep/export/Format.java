package org.starstep.export;

/** What an export can be. */
public enum Format {
    PNG("Picture", "png", 1),
    PNG_SERIES("Numbered pictures", "png", 200),
    CONTACT_SHEET("Contact sheet", "png", 24),
    GIF("Animation", "gif", 200),
    MP4("Video", "mp4", 200),
    SVG("Vector picture", "svg", 1),
    SVG_SERIES("Numbered vector pictures", "svg", 200),
    PDF("Slides", "pdf", 200),
    HANDOUT("Handout", "pdf", 60),
    TIKZ("TikZ figure", "tex", 1),
    BEAMER("Beamer overlays", "tex", 50),
    HTML("Web player", "html", 200),
    CSV("Table for spreadsheets", "csv", 1000),
    MARKDOWN("Markdown table", "md", 1000),
    LATEX_TABLE("LaTeX table", "tex", 1000);

    private final String label;
    private final String extension;
    private final int usualFrames;

    Format(String label, String extension, int usualFrames) {
        this.label = label;
        this.extension = extension;
        this.usualFrames = usualFrames;
    }

    public String label() {
        return label;
    }

    /** Without the dot. */
    public String extension() {
        return extension;
    }

    /** The number of steps that a longer run is sampled to, unless the user names another. */
    public int usualFrames() {
        return usualFrames;
    }

    /** A contact sheet needs more pixels than a slide. */
    public PictureSize usualSize() {
        return this == CONTACT_SHEET ? new PictureSize(3840, 2160) : PictureSize.SLIDE;
    }

    /** Whether it shows one step only. */
    public boolean isStill() {
        return usualFrames == 1;
    }

    public boolean isTable() {
        return this == CSV || this == MARKDOWN || this == LATEX_TABLE;
    }

    /** Whether it plays, and so has a speed. */
    public boolean isAnimated() {
        return this == GIF || this == MP4 || this == HTML;
    }
}
