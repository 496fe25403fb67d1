package dev.hindsight.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Passes UDP between clients and a server on loopback, as a bad network would. Its settings may change while it runs. */
public final class UdpRelay implements AutoCloseable {
    public volatile int serverPort;
    public volatile int upDelayMs;
    public volatile int downDelayMs;
    /** Shares from 0 to 1. */
    public volatile double upLoss;

    public volatile double downLoss;
    public volatile Predicate<byte[]> passesDown = packet -> true;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Held(long dueNanos, byte[] bytes, DatagramChannel from, SocketAddress to) {}

    private final Selector selector = Selector.open();
    private final DatagramChannel front = open(null);
    /** By client, the socket from which the server hears it. */
    private final Map<SocketAddress, DatagramChannel> backs = new ConcurrentHashMap<>();

    private final Queue<Held> held = new PriorityQueue<>(Comparator.comparingLong(Held::dueNanos));
    private final ByteBuffer buffer = ByteBuffer.allocate(65_536);
    private final Random random = new Random(1);
    private final Thread thread = new Thread(this::run, "udp-relay");
    private volatile boolean running = true;

    public UdpRelay() throws IOException {
        thread.start();
    }

    /** As {@code --udp-address} takes it. */
    public String address() {
        return "127.0.0.1:" + front.socket().getLocalPort();
    }

    public void lose(double up, double down) {
        upLoss = up;
        downLoss = down;
    }

    /** As a NAT that forgets its mappings: the server hears each client from a new port, and the old ones are dead. */
    public void rebind() {
        backs.clear();
    }

    private void run() {
        try {
            while (running) {
                selector.select(1);
                for (SelectionKey key : selector.selectedKeys()) {
                    receive((DatagramChannel) key.channel(), (SocketAddress) key.attachment());
                }
                selector.selectedKeys().clear();
                while (!held.isEmpty() && held.peek().dueNanos() <= System.nanoTime()) {
                    Held packet = held.poll();
                    packet.from().send(ByteBuffer.wrap(packet.bytes()), packet.to());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void receive(DatagramChannel socket, SocketAddress client) throws IOException {
        for (SocketAddress sender; (sender = socket.receive(buffer.clear())) != null; ) {
            byte[] bytes = Arrays.copyOf(buffer.array(), buffer.position());
            if (client == null) {
                DatagramChannel back = backs.get(sender);
                if (back == null) {
                    back = open(sender);
                    backs.put(sender, back);
                }
                hold(
                        bytes,
                        upLoss,
                        upDelayMs,
                        back,
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), serverPort));
            } else if (socket.equals(backs.get(client)) && passesDown.test(bytes)) {
                hold(bytes, downLoss, downDelayMs, front, client);
            }
        }
    }

    private void hold(byte[] bytes, double loss, int delayMs, DatagramChannel from, SocketAddress to) {
        if (random.nextDouble() >= loss) {
            held.add(new Held(System.nanoTime() + delayMs * 1_000_000L, bytes, from, to));
        }
    }

    private DatagramChannel open(SocketAddress client) throws IOException {
        DatagramChannel socket =
                DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, client);
        return socket;
    }

    @Override
    public void close() throws IOException {
        running = false;
        Waits.until("the relay stops", () -> !thread.isAlive());
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }
}
