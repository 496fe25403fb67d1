package dev.hindsight.server.http;

import dev.hindsight.engine.net.link.TokenBucket;
import dev.hindsight.server.host.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** What each address has in use, and has spent lately. */
final class Quotas {
    private static final int MOST_ADDRESSES = 50_000;

    private static final class Account {
        int connections;
        int sockets;
        final TokenBucket rooms = new TokenBucket(Limits.ROOM_BURST, Limits.MS_PER_ROOM);
        final TokenBucket wrongCodes = new TokenBucket(Limits.WRONG_CODE_BURST, Limits.MS_PER_WRONG_CODE);

        boolean isInUse() {
            return connections > 0 || sockets > 0;
        }
    }

    private final Map<String, Account> accounts = new HashMap<>();
    private final int socketsPerAddress;
    private final DoubleSupplier clockMs;

    Quotas(int socketsPerAddress, DoubleSupplier clockMs) {
        this.socketsPerAddress = socketsPerAddress;
        this.clockMs = clockMs;
    }

    /** Counts a bare connection, which must be given back whatever the answer. */
    synchronized boolean openConnection(String address) {
        return ++account(address).connections <= Math.max(socketsPerAddress, 8L) * Limits.CONNECTIONS_PER_WEBSOCKET;
    }

    synchronized void closeConnection(String address) {
        account(address).connections--;
    }

    synchronized void openSocket(String address) throws Refusal {
        Account account = account(address);
        if (account.sockets >= socketsPerAddress) {
            throw new Refusal(
                    Refusal.TOO_MANY, "Too many players are connected from your address. Close a tab and try again.");
        }
        account.sockets++;
    }

    synchronized void closeSocket(String address) {
        account(address).sockets--;
    }

    synchronized void spendRoom(String address) throws Refusal {
        if (!account(address).rooms.take(clockMs.getAsDouble())) {
            throw new Refusal(Refusal.TOO_MANY, "Too many rooms were made from your address. Try again in a minute.");
        }
    }

    /** Right codes are refused too, or the refusal would tell a guesser which ones are wrong. */
    synchronized void checkCodeAttempt(String address) throws Refusal {
        if (account(address).wrongCodes.isEmpty(clockMs.getAsDouble())) {
            throw new Refusal(
                    Refusal.TOO_MANY, "Too many wrong codes came from your address. Wait a moment and try again.");
        }
    }

    synchronized void countWrongCode(String address) {
        account(address).wrongCodes.take(clockMs.getAsDouble());
    }

    /** Forgets addresses that owe nothing; and when there are too many, all that are not connected. */
    synchronized void sweep() {
        double now = clockMs.getAsDouble();
        boolean crowded = accounts.size() > MOST_ADDRESSES;
        accounts.values()
                .removeIf(account -> !account.isInUse()
                        && (crowded || (account.rooms.isFull(now) && account.wrongCodes.isFull(now))));
    }

    synchronized int addressCount() {
        return accounts.size();
    }

    /** An exempt caller gets a fresh account each time. */
    private Account account(String address) {
        return address.equals(Addresses.EXEMPT)
                ? new Account()
                : accounts.computeIfAbsent(address, unused -> new Account());
    }
}
