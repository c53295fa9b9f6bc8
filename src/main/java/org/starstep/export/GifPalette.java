package org.starstep.export;

import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.starstep.graph.Interruption;
import org.starstep.render.PixelSurface;

/** One table of colours for all frames of a film. Flat areas keep their exact colours, and nothing is dithered. */
final class GifPalette {
    /** The index that lets the frame before show through. */
    static final int UNCHANGED = 255;

    private static final int SAMPLED_FRAMES = 5;
    private static final int CACHE_BITS = 16;

    private final int[] colours;
    private final int[] cachedColours = new int[1 << CACHE_BITS];
    private final byte[] cachedIndices = new byte[1 << CACHE_BITS];

    /** Looks at a few frames, which it draws on the given surface. */
    GifPalette(Film film, PixelSurface surface) {
        Map<Integer, Integer> counts = new HashMap<>();
        int samples = Math.min(SAMPLED_FRAMES, film.length());
        for (int sample = 0; sample < samples; sample++) {
            Interruption.check();
            film.shot((int) ((film.length() - 1L) * sample / Math.max(1, samples - 1)))
                    .draw(surface);
            count(surface.pixels(), counts);
        }
        colours = choose(counts);
    }

    private static void count(int[] pixels, Map<Integer, Integer> counts) {
        int start = 0;
        for (int at = 1; at <= pixels.length; at++) {
            if (at == pixels.length || pixels[at] != pixels[start]) {
                counts.merge(pixels[start], at - start, Integer::sum);
                start = at;
            }
        }
    }

    /** Takes, again and again, the colour whose pixels are furthest in sum from all that are taken. */
    private static int[] choose(Map<Integer, Integer> counts) {
        int[] seen =
                counts.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
        long[] weights = Arrays.stream(seen)
                .mapToLong(colour -> counts.getOrDefault(colour, 0))
                .toArray();
        int[] errors = new int[seen.length];
        Arrays.fill(errors, Integer.MAX_VALUE);
        int[] chosen = new int[UNCHANGED + 1];
        for (int index = 0; index < UNCHANGED; index++) {
            int worst = 0;
            for (int i = 1; i < seen.length; i++) {
                worst = weights[i] * errors[i] > weights[worst] * errors[worst] ? i : worst;
            }
            chosen[index] = seen[worst];
            for (int i = 0; i < seen.length; i++) {
                errors[i] = Math.min(errors[i], distance(seen[i], chosen[index]));
            }
        }
        return chosen;
    }

    private static int distance(int one, int other) {
        int red = (one >> 16 & 0xFF) - (other >> 16 & 0xFF);
        int green = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }

    IndexColorModel model() {
        return new IndexColorModel(8, colours.length, colours, 0, false, UNCHANGED, DataBufferByte.TYPE_BYTE);
    }

    /** The index of the colour that is nearest to an opaque one. */
    byte indexOf(int colour) {
        int slot = (colour * 0x9E3779B1) >>> (Integer.SIZE - CACHE_BITS);
        if (cachedColours[slot] != colour) {
            int nearest = 0;
            int least = Integer.MAX_VALUE;
            for (int index = 0; index < UNCHANGED; index++) {
                int distance = distance(colour, colours[index]);
                if (distance < least) {
                    least = distance;
                    nearest = index;
                }
            }
            cachedColours[slot] = colour;
            cachedIndices[slot] = (byte) nearest;
        }
        return cachedIndices[slot];
    }
}
