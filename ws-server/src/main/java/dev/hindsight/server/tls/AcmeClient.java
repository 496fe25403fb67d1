package dev.hindsight.server.tls;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.shredzone.acme4j.AccountBuilder;
import org.shredzone.acme4j.Authorization;
import org.shredzone.acme4j.Order;
import org.shredzone.acme4j.Problem;
import org.shredzone.acme4j.Session;
import org.shredzone.acme4j.Status;
import org.shredzone.acme4j.challenge.Http01Challenge;
import org.shredzone.acme4j.exception.AcmeException;
import org.shredzone.acme4j.exception.AcmeServerException;

/** Orders a certificate, and proves that the domain is ours by the HTTP-01 challenge. */
final class AcmeClient {
    private static final Duration LONGEST_STEP = Duration.ofMinutes(2);

    private final AcmeSettings settings;
    private final KeyPair accountKey;
    private final Map<String, String> answersByToken = new ConcurrentHashMap<>();

    AcmeClient(AcmeSettings settings, KeyPair accountKey) {
        this.settings = settings;
        this.accountKey = accountKey;
    }

    Optional<String> challengeAnswer(String token) {
        return Optional.ofNullable(answersByToken.get(token));
    }

    CertifiedKey order() throws AcmeException, GeneralSecurityException, IOException, InterruptedException {
        // For a key that it knows, the authority gives the account that it has.
        AccountBuilder account = new AccountBuilder().agreeToTermsOfService().useKeyPair(accountKey);
        if (settings.email() != null) {
            account.addEmail(settings.email());
        }
        Order order = account.createLogin(new Session(settings.directory()))
                .newOrder()
                .domain(settings.domain())
                .create();
        for (Authorization authorization : order.getAuthorizations()) {
            if (authorization.getStatus() != Status.VALID) {
                prove(authorization);
            }
        }
        KeyPairGenerator keys = KeyPairGenerator.getInstance("EC");
        keys.initialize(new ECGenParameterSpec("secp256r1"));
        KeyPair key = keys.generateKeyPair();
        order.waitUntilReady(LONGEST_STEP);
        order.execute(key);
        if (order.waitForCompletion(LONGEST_STEP) != Status.VALID) {
            throw refusal(order.getError());
        }
        return new CertifiedKey(
                key.getPrivate(), order.getCertificate().getCertificateChain(), "the authority's answer");
    }

    private void prove(Authorization authorization) throws AcmeException, InterruptedException {
        Http01Challenge challenge = authorization
                .findChallenge(Http01Challenge.class)
                .orElseThrow(() -> new AcmeException("it offers no HTTP-01 challenge"));
        answersByToken.put(challenge.getToken(), challenge.getAuthorization());
        try {
            challenge.trigger();
            if (challenge.waitForCompletion(LONGEST_STEP) != Status.VALID) {
                throw refusal(challenge.getError());
            }
        } finally {
            answersByToken.clear();
        }
    }

    private static AcmeException refusal(Optional<Problem> problem) {
        return problem.isPresent() ? new AcmeServerException(problem.get()) : new AcmeException("it gave no reason");
    }
}
