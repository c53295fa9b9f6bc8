package org.starstep.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.starstep.render.Face;
import org.starstep.render.Surface;

/** What the pages of a PDF share: each font and each stamp is in the file once. */
final class PdfParts {
    private final PDDocument document;
    private final Map<Face, PDFont> fonts = new EnumMap<>(Face.class);
    private final Map<Object, PDFormXObject> stamps = new HashMap<>();

    PdfParts(PDDocument document) {
        this.document = document;
    }

    PDFont font(Face face) {
        return fonts.computeIfAbsent(face, missing -> Uncheck.get(() -> embed(missing)));
    }

    PDFormXObject stamp(Object key, int side, Consumer<Surface> drawing) throws IOException {
        PDFormXObject known = stamps.get(key);
        if (known != null) {
            return known;
        }
        PDAppearanceStream form = new PDAppearanceStream(document);
        form.setResources(new PDResources());
        form.setBBox(new PDRectangle(-side, -side, 3 * side, 3 * side));
        try (PDPageContentStream content = new PDPageContentStream(document, form)) {
            drawing.accept(new PdfSurface(this, content));
        }
        stamps.put(key, form);
        return form;
    }

    PDImageXObject image(BufferedImage image) throws IOException {
        return LosslessFactory.createFromImage(document, image);
    }

    private PDFont embed(Face face) throws IOException {
        OpenTypeFont file = new OTFParser().parse(new RandomAccessReadBuffer(IOUtils.toByteArray(face.url())));
        // Ligatures would make the text narrower than it was laid out.
        file.setEnableGsub(false);
        PDType0Font font = PDType0Font.load(document, file, !file.isPostScript());
        if (file.isPostScript()) {
            declareAsCompact(font, file.getTableBytes(file.getCFF()));
        }
        return font;
    }

    /** PDFBox declares every font as TrueType, which strict readers refuse for one with PostScript outlines. */
    private void declareAsCompact(PDType0Font font, byte[] outlines) throws IOException {
        PDStream program = new PDStream(document, new ByteArrayInputStream(outlines), COSName.FLATE_DECODE);
        program.getCOSObject().setName(COSName.SUBTYPE, "CIDFontType0C");
        PDFontDescriptor descriptor = font.getFontDescriptor();
        descriptor.setFontFile2(null);
        descriptor.setFontFile3(program);
        COSDictionary glyphs = font.getDescendantFont().getCOSObject();
        glyphs.setItem(COSName.SUBTYPE, COSName.CID_FONT_TYPE0);
        glyphs.removeItem(COSName.CID_TO_GID_MAP);
    }
}
