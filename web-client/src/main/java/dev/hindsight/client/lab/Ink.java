package dev.hindsight.client.lab;

/** The lab's colours. The legend in lab.css uses the same. */
final class Ink {
    static final int SHOOTER = 0x2fb8ff;
    static final int TARGET = 0xff6a58;
    static final int SERVERS_WORD = 0xffffff;
    static final int PREDICTED = 0x6dffb0;
    static final int REWOUND = 0xffc23d;
    static final int IDLE_BOX = 0x9fb0cc;
    static final int RAY = 0xff2d95;

    private Ink() {}
}
