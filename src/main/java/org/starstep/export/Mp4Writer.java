package org.starstep.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder;
import org.jcodec.common.io.FileChannelWrapper;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;
import org.jcodec.scale.AWTUtil;
import org.jcodec.scale.RgbToYuv420p;
import org.starstep.render.PixelSurface;

/** Writes a film as H.264 in the baseline profile, which every player and slide program takes. */
final class Mp4Writer {
    private static final int TICKS_PER_SECOND = 30_000;

    private Mp4Writer() {}

    static void write(Film film, double fps, Job job) throws IOException {
        job.write(out -> {
            // The container goes back to fill in a length, which a stream cannot do.
            try (FileChannel scratch = FileChannel.open(
                    Files.createTempFile("starstep", ".mp4"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE)) {
                encode(film, Math.round(TICKS_PER_SECOND / fps), job, scratch);
                Channels.newInputStream(scratch.position(0)).transferTo(out);
            }
        });
    }

    private static void encode(Film film, long ticks, Job job, FileChannel file) throws IOException {
        int width = film.size().width();
        int height = film.size().height();
        MP4Muxer muxer = MP4Muxer.createMP4MuxerToChannel(new FileChannelWrapper(file));
        MuxerTrack track = muxer.addVideoTrack(
                Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(new Size(width, height), ColorSpace.YUV420));
        H264Encoder encoder = new SlideEncoder();
        PixelSurface surface = film.newPixels();
        Picture rgb = Picture.create(width, height, ColorSpace.RGB);
        Picture yuv = Picture.create(width, height, encoder.getSupportedColorSpaces()[0]);
        ByteBuffer buffer = ByteBuffer.allocate(3 * width * height);
        job.repeat(film.length(), index -> {
            film.shot(index).draw(surface);
            AWTUtil.fromBufferedImage(PictureWriter.opaque(surface), rgb);
            new RgbToYuv420p().transform(rgb, yuv);
            VideoEncoder.EncodedFrame frame = encoder.encodeFrame(yuv, buffer.clear());
            Packet.FrameType type = frame.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER;
            track.addFrame(
                    Packet.createPacket(frame.getData(), index * ticks, TICKS_PER_SECOND, ticks, index, type, null));
        });
        muxer.finish();
    }

    /** States its colours and level, which players would else guess wrongly. */
    private static final class SlideEncoder extends H264Encoder {
        private static final int UNSPECIFIED_FORMAT = 5;
        private static final int BT_709 = 1;
        private static final int SRGB = 13;
        private static final int BT_601 = 6;
        private static final int LEVEL_4_2_PIXELS = 2048 * 1088;

        SlideEncoder() {
            super(new FixedQuality());
            // Nothing on a slide moves: it stays or it changes.
            setMotionSearchRange(0);
        }

        @Override
        public SeqParameterSet initSPS(Size size) {
            SeqParameterSet parameters = super.initSPS(size);
            parameters.levelIdc = size.getWidth() * size.getHeight() <= LEVEL_4_2_PIXELS ? 42 : 52;
            VUIParameters colours = new VUIParameters();
            colours.videoSignalTypePresentFlag = true;
            colours.videoFormat = UNSPECIFIED_FORMAT;
            colours.colourDescriptionPresentFlag = true;
            colours.colourPrimaries = BT_709;
            colours.transferCharacteristics = SRGB;
            colours.matrixCoefficients = BT_601;
            parameters.vuiParams = colours;
            return parameters;
        }
    }

    /** One quantiser throughout. With a coarser one this encoder's colours drift, and a finer one can overflow baseline's codes. */
    private static final class FixedQuality implements RateControl {
        private static final int QUANTISER = 10;

        @Override
        public int startPicture(Size size, int maxSize, SliceType type) {
            return QUANTISER;
        }

        @Override
        public int initialQpDelta() {
            return 0;
        }

        @Override
        public int accept(int bits) {
            return 0;
        }
    }
}
