package dev.hindsight.client.sound;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.DynamicsCompressorNode;

/** Plays sounds through WebAudio. It is silent until {@link #unlock} is called from a click or a key. */
public final class Speaker {
    private static final int MAX_SOUNDS_A_FRAME = 8;
    private static final double FAINTEST = 0.025;

    private final @Nullable AudioBuffer[] buffers = new AudioBuffer[Sound.values().length];
    private final @Nullable AudioBuffer[] tunes = new AudioBuffer[Tune.values().length];
    private @Nullable AudioContext context;
    private @Nullable AudioNode output;

    public void unlock() {
        if (context == null) {
            context = new AudioContext();
            DynamicsCompressorNode limiter = context.createDynamicsCompressor();
            limiter.connect(context.getDestination());
            output = limiter;
        }
        resume(context);
    }

    /** Plays the loudest of a frame's sounds, at a volume from 0 to 1. */
    public void play(List<Playing> sounds, double volume) {
        if (context == null
                || output == null
                || sounds.isEmpty()
                || !context.getState().equals("running")) {
            return;
        }
        sounds.sort((a, b) -> Double.compare(b.gain(), a.gain()));
        for (int i = 0; i < Math.min(sounds.size(), MAX_SOUNDS_A_FRAME); i++) {
            Playing playing = sounds.get(i);
            if (playing.gain() > FAINTEST && volume > 0) {
                // A little variety in pitch keeps a rifle from sounding like a drum machine.
                double variety = playing.sound().reach > 1 ? 0.1 : 0;
                start(
                        context,
                        output,
                        buffer(context, playing.sound()),
                        playing.gain() * volume * volume,
                        playing.pan(),
                        playing.muffle(),
                        variety);
            }
        }
    }

    /** Plays a tune, at a volume from 0 to 1. */
    public void play(Tune tune, double volume) {
        if (context == null
                || output == null
                || volume == 0
                || !context.getState().equals("running")) {
            return;
        }
        AudioBuffer buffer = tunes[tune.ordinal()];
        if (buffer == null) {
            buffer = bufferOf(context, tune.synthesise());
            tunes[tune.ordinal()] = buffer;
        }
        start(context, output, buffer, volume * volume, 0, 0, 0);
    }

    public void dispose() {
        if (context != null) {
            context.close();
            context = null;
        }
    }

    private AudioBuffer buffer(AudioContext context, Sound sound) {
        AudioBuffer buffer = buffers[sound.ordinal()];
        if (buffer == null) {
            buffer = bufferOf(context, sound.synthesise());
            buffers[sound.ordinal()] = buffer;
        }
        return buffer;
    }

    private static AudioBuffer bufferOf(AudioContext context, float[] samples) {
        AudioBuffer buffer = context.createBuffer(1, samples.length, Sound.RATE);
        buffer.copyToChannel(Float32Array.copyFromJavaArray(samples), 0);
        return buffer;
    }

    /** Closing the context rejects a request that is still open, and the embedding page must not get that as an error. */
    @JSBody(params = "context", script = "context.resume().then(null, function() {});")
    private static native void resume(AudioContext context);

    @JSBody(
            params = {"context", "output", "buffer", "gain", "pan", "muffle", "variety"},
            script = """
            var source = new AudioBufferSourceNode(context, {buffer: buffer, playbackRate: 1 + variety * (Math.random() - 0.5)});
            source.connect(new BiquadFilterNode(context, {frequency: 14000 * Math.pow(0.09, muffle)}))
                .connect(new GainNode(context, {gain: gain}))
                .connect(new StereoPannerNode(context, {pan: pan}))
                .connect(output);
            source.start();
            """)
    private static native void start(
            AudioContext context,
            AudioNode output,
            AudioBuffer buffer,
            double gain,
            double pan,
            double muffle,
            double variety);
}
