package dev.hindsight.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.net.Ping;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.credit.ChargeSystem;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.hero.Heroes;
import dev.hindsight.game.hero.Leaping;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Ultimate;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.SpawnSystem;
import dev.hindsight.game.movement.Eye;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.weapon.Overdriven;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.Welcome;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Evening;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A client that sends any well-formed requests and inputs, at any time and with any view, gains nothing by it. */
class NoAdvantageTest {
    @Test
    void noRequestAndNoInputGivesHealthAmmunitionCooldownsChargeProtectionSpeedAnEarlierRespawnOrADeeperRewind() {
        int[] seen = new int[4];
        Seeds.forEach(12, dice -> {
            Cheat cheat = new Cheat(dice);
            for (int tick = 0; tick < 4000; tick++) {
                cheat.act();
            }
            seen[0] += cheat.spawns;
            seen[1] += cheat.swaps;
            seen[3] += cheat.ultimates;
            seen[2] += cheat.story.happened(Shot.class).size();
        });
        assertThat(seen[0]).as("spawns").isGreaterThan(50);
        assertThat(seen[1]).as("changes of hero").isGreaterThan(50);
        assertThat(seen[3]).as("ultimates").isGreaterThan(5);
        assertThat(seen[2]).as("shots").isGreaterThan(500);
    }

    @Test
    void aFreshHeroMayWatchAndComeBackAtOnce() {
        Story story = Story.on(Yards.FLAT);
        Actor player = story.enter("flint", 60, 0, 0);
        player.request(Request.Kind.SPECTATE, 0);
        player.request(Request.Kind.PLAY, 0);
        story.run(300);

        assertThat(Statuses.isAlive(story.world(), player.hero())).isTrue();
    }

    @Test
    void aSecondTabWaitsAsLongAsTheFirstMust() {
        Evening evening = Evening.hosted(Evening.payload());
        evening.story.control().endless = true;
        Actor first = evening.guest("Eve");
        evening.story.kill(first, null);
        Actor second = evening.knock(Evening.tabOf("Eve"));
        Actor stranger = evening.knock(Evening.tabOf("Ada"));
        evening.ask(first, Request.Kind.LEAVE);

        assertThat(Statuses.isAlive(evening.story.world(), stranger.hero())).isTrue();
        assertThat(evening.story.until(() -> Statuses.isAlive(evening.story.world(), second.hero())))
                .isGreaterThan(9000);
    }

    @Test
    void watchingInTheMiddleOfAFightIsADeathAndTheAttackersKill() {
        Story story = Story.on(Yards.FLAT);
        Actor coward = story.enter("flint", 60, 0, 0);
        Actor attacker = story.enter("flint", 60, 0, 10);
        HealthChanges.damage(story.world(), coward.hero(), 150).seat = attacker.seat();
        story.run(100);
        coward.request(Request.Kind.SPECTATE, 0);
        coward.request(Request.Kind.PLAY, 0);
        story.run(300);

        assertThat(coward.onServer(Player.TYPE).deaths).isOne();
        assertThat(attacker.onServer(Player.TYPE).kills).isOne();
    }

    @Test
    void nobodyLooksAtTheOtherSideAndComesStraightBack() {
        Evening evening = Evening.hosted(Evening.payload());
        evening.story.control().endless = true;
        Actor scout = evening.guest("Eve");
        evening.ask(scout, Request.of(Request.Kind.SIDE, Team.DEFENDERS));
        evening.ask(scout, Request.of(Request.Kind.SIDE, Team.ATTACKERS));
        evening.ask(scout, Request.Kind.LEAVE);

        assertThat(Evening.heardBy(scout)).containsExactly("During play, you can change side once a minute.");
        assertThat(evening.guest("Eve").onServer(Team.TYPE).side).isEqualTo(Team.DEFENDERS);
    }

    /** What the player had on the last tick on which they were alive. */
    private record Holdings(
            int tick, int hero, double health, double ammo, int reloadEndTick, List<Integer> readyTicks) {}

    private static final class Cheat {
        /** Flint and Vault, who cannot heal themselves. */
        private static final int HEROES = 2;

        /** Fast enough to fill an ultimate between two requests. */
        private static final int CHARGE_RATE = 100;

        final Story story;
        int spawns;
        int swaps;
        int ultimates;

        private final Dice dice;
        private final int waitTicks;
        private Link link;
        private String key = "first key";
        private String token = "";
        private int ackTick;
        private Holdings last;
        private int reloadStartTick;
        private double charge;

        private int lastLeapTick = -1000;

        Cheat(Dice dice) {
            this.dice = dice;
            boolean payload = dice.chance(0.5);
            story = payload ? Story.payload(Yards.with("", Yards.cartPath(-30, 30, -50))) : Story.on(Yards.FLAT);
            story.control().endless = true;
            waitTicks = payload ? Player.RESPAWN_TICKS : Player.EARLY_RESPAWN_TICKS;
            story.control().chargeRate = CHARGE_RATE;
            story.onTick = frame -> audit();
            join();
        }

        void act() {
            if (dice.chance(0.03)) {
                request();
            }
            if (dice.chance(0.01) && hero() != Ids.NONE) {
                HealthChanges.damage(story.world(), hero(), dice.below(150));
            }
            for (int count = dice.below(3); count > 0; count--) {
                sendInput();
            }
            story.run(Ticks.MS);
            for (Packet packet = link.poll(); packet != null; packet = link.poll()) {
                receive(new BitReader().reset(packet.bytes));
            }
        }

        private void join() {
            link = story.stepper.connect(Story.link(0)).clientEnd;
            send(Hello.player("cheat", Heroes.ALL.get(dice.below(HEROES)).name)
                    .withPlayerKey(key)
                    .withToken(dice.chance(0.5) ? token : "")
                    .toBytes(Game.STANDARD));
        }

        private void request() {
            switch (dice.below(12)) {
                case 0 -> {
                    send(Request.of(Request.Kind.LEAVE).toBytes());
                    story.run(Ticks.MS);
                    key = dice.chance(0.5) ? key : "key " + dice.next();
                    token = "";
                    join();
                }
                case 5 -> {
                    link.close("dropped");
                    story.run(Ticks.MS * (1 + dice.below(20)));
                    join();
                }
                case 1 -> {
                    send(Request.of(Request.Kind.SPECTATE).toBytes());
                    send(Request.of(Request.Kind.PLAY).toBytes());
                }
                case 2 -> send(Request.of(Request.Kind.SIDE, dice.below(2)).toBytes());
                case 3, 4 -> send(Request.of(Request.Kind.SKIP).toBytes());
                default ->
                    send(Request.of(Request.Kind.HERO, dice.below(HEROES)).toBytes());
            }
        }

        /** For a tick up to a second early or late, and often with gaps that a later input fills. */
        private void sendInput() {
            Input input = new Input();
            input.tick = Math.max(story.world().tick() + (dice.chance(0.8) ? 1 : dice.below(70) - 62), 70);
            input.held = dice.below(1 << Game.STANDARD.input.buttons) & dice.next();
            input.pressed = input.held & dice.next();
            input.forward = dice.below(3) * Input.AXIS - Input.AXIS;
            input.strafe = dice.below(3) * Input.AXIS - Input.AXIS;
            input.yaw = dice.next();
            input.view.lookBack(input.tick, View.STEPS + dice.below(60 * View.STEPS));
            input.view.eyeBack(input.tick, View.STEPS + dice.below((View.MAX_EYE_LAG - 1) * View.STEPS));
            input.view.beyondCap = dice.chance(0.1);
            InputBatch batch = new InputBatch(Game.STANDARD.input);
            batch.input(0).pack(input);
            batch.newestTick = input.tick;
            batch.count = 1;
            batch.ackTick = ackTick - dice.below(40);
            BitWriter out = MessageKind.INPUTS.start(new BitWriter());
            batch.code(out, input.tick);
            send(out.toBytes());
        }

        private void receive(BitReader in) {
            MessageKind kind = MessageKind.read(in);
            assertThat(kind).isNotEqualTo(MessageKind.GOODBYE);
            ackTick = kind == MessageKind.SNAPSHOT ? story.world().tick() : ackTick;
            if (kind == MessageKind.WELCOME) {
                Welcome welcome = new Welcome();
                welcome.code(in);
                token = welcome.token;
                Ping ping = new Ping();
                ping.peerFirstTick = welcome.firstTick;
                BitWriter out = MessageKind.PING.start(new BitWriter());
                ping.codeRequest(out);
                send(out.toBytes());
            }
        }

        private void send(byte[] message) {
            link.send(message, message.length, true);
        }

        private int hero() {
            return story.world().first(Player.TYPE);
        }

        private void audit() {
            World world = story.world();
            for (int id = world.first(Shot.TYPE); id != Ids.NONE; id = world.next(Shot.TYPE, id)) {
                assertThat(world.get(id, Shot.TYPE).depthSteps * Ticks.MS / View.STEPS)
                        .as("rewind, ms")
                        .isLessThanOrEqualTo(RewindCap.DEFAULT_MS);
            }
            auditCharge(world);
            if (!Statuses.isAlive(world, hero())) {
                return;
            }
            Kit kit = world.get(hero(), Kit.TYPE);
            Hero hero = Kits.hero(world, kit);
            Holdings now = new Holdings(
                    world.tick(),
                    kit.hero,
                    world.get(hero(), Health.TYPE).points / (double) hero.health,
                    kit.ammo / (double) hero.magazine,
                    kit.reloadEndTick,
                    Arrays.stream(kit.readyTicks).boxed().toList());
            if (last != null && now.tick() - last.tick() < waitTicks) {
                compare(now, hero);

            } else {
                spawns++;
            }
            assertThat(world.get(hero(), Status.TYPE).protectedUntil)
                    .as("protection, which comes only with a place at a spawn")
                    .isLessThanOrEqualTo(world.get(hero(), Eye.TYPE).turnTick + SpawnSystem.PROTECTED_TICKS);
            ultimates += usesUltimate() ? 1 : 0;
            lastLeapTick = world.has(hero(), Leaping.TYPE) ? now.tick() : lastLeapTick;
            reloadStartTick =
                    last == null || now.reloadEndTick() != last.reloadEndTick() ? now.tick() : reloadStartTick;
            Motion motion = world.get(hero(), Motion.TYPE);
            if (now.tick() - lastLeapTick > Ticks.seconds(3)) {
                assertThat(Math.hypot(motion.vx, motion.vz)).as("speed").isLessThan(Gait.RUN_SPEED + 0.1);
            }
            last = now;
        }

        private boolean usesUltimate() {
            Activation activation = story.world().find(hero(), Activation.TYPE);
            return activation != null && activation.slots >> Hero.ULTIMATE_SLOT != 0;
        }

        /** Alone in the world, only time can charge it. */
        private void auditCharge(World world) {
            Ultimate ultimate = world.find(hero(), Ultimate.TYPE);
            Kit kit = world.find(hero(), Kit.TYPE);
            double cost = kit == null ? 1 : Kits.hero(world, kit).ultimate().chargeCost;
            double now = ultimate == null ? 0 : ultimate.points / cost;
            int byTime = world.tick() % Ticks.seconds(1) == 0 ? ChargeSystem.POINTS_PER_SECOND * CHARGE_RATE : 0;
            assertThat(now).as("charge").isLessThanOrEqualTo(charge + byTime / cost + 1e-9);
            charge = now;
        }

        private void compare(Holdings now, Hero hero) {
            swaps += now.hero() != last.hero() ? 1 : 0;
            // A share of health is rounded up only to the last point.
            assertThat(now.health()).as("health").isLessThanOrEqualTo(Math.max(last.health(), 1.0 / hero.health));
            boolean reloaded = last.reloadEndTick() != 0
                    && now.tick() - reloadStartTick >= Heroes.ALL.get(last.hero()).reloadTicks;
            boolean overdriven = story.world().has(hero(), Overdriven.TYPE) || usesUltimate();
            assertThat(now.ammo()).as("ammunition").isLessThanOrEqualTo(reloaded || overdriven ? 1 : last.ammo());
            for (int slot = overdriven ? 1 : 0; slot < hero.abilities.size(); slot++) {
                assertThat(Math.max(now.readyTicks().get(slot), now.tick()))
                        .as("cooldown")
                        .isGreaterThanOrEqualTo(last.readyTicks().get(slot));
            }
        }
    }
}
