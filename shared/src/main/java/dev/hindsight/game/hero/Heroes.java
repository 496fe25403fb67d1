package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Ticks.seconds;
import static dev.hindsight.game.kit.Ability.ability;
import static dev.hindsight.game.kit.Hero.hero;

import dev.hindsight.game.air.Glide;
import dev.hindsight.game.air.Grapple;
import dev.hindsight.game.area.Area;
import dev.hindsight.game.body.Size;
import dev.hindsight.game.combat.Explosion;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.combat.Launch;
import dev.hindsight.game.combat.Spell;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Tactic;
import dev.hindsight.game.weapon.Overdrive;
import java.util.List;

/** The design sheet. Distances are in metres, speeds in m/s and spreads in degrees. */
public final class Heroes {
    public static final Hero FLINT = hero("flint", "Damage")
            .health(200)
            .magazine(30, seconds(1.4))
            .kit(
                    ability("rifle", "Fast and exact. Head shots count double.", Hitscan.bullet(17, 0.6))
                            .every(seconds(0.11))
                            .ammo(1)
                            .forBots(Tactic.ATTACK, 60),
                    ability("zoom", "Hold to aim further, with less spread.", new Zoom(1.8, 0.25))
                            .whileHeld()
                            .forBots(Tactic.SNIPE, 20),
                    ability("blink", "Jump 7 m the way you are moving. Shots at where you were miss.", new Blink(7))
                            .cooldown(seconds(6))
                            .forBots(Tactic.ESCAPE, 0),
                    ability(
                                    "robot",
                                    "Walks ahead, shoots and stops bullets.",
                                    new Summon(
                                            Size.box(0.9, 1.5, 0.7),
                                            150,
                                            seconds(8),
                                            2.5,
                                            Hitscan.bullet(8, 0),
                                            seconds(0.4),
                                            16))
                            .cooldown(seconds(18))
                            .forBots(Tactic.DEPLOY, 25),
                    ability(
                                    "overclock",
                                    "For 6 s the rifle fires far faster, and never reloads.",
                                    new Overdrive(seconds(6), seconds(0.065)))
                            .ultimate(2100)
                            .forBots(Tactic.STRIKE, 22));

    public static final Hero VAULT = hero("vault", "Tank")
            .health(400)
            .size(Size.box(1.1, 1.45, 0.8).withHead(0.24, 1.6))
            .magazine(6, seconds(1.7))
            .kit(
                    ability("scattergun", "Eight pellets, at their best up close.", Hitscan.pellets(8, 10, 4.5))
                            .every(seconds(0.75))
                            .ammo(1)
                            .forBots(Tactic.ATTACK, 16),
                    ability(
                                    "barrier",
                                    "Hold to stop enemy fire, until it breaks.",
                                    new Shield(Size.box(4, 2.6, 0.2), 600, seconds(5)))
                            .whileHeld()
                            .bothHands()
                            .forBots(Tactic.GUARD, 0),
                    ability(
                                    "leap",
                                    "A long jump that hurts those near the landing.",
                                    new Leap(15, 9, new Explosion(4, 50, 4)))
                            .cooldown(seconds(7))
                            .forBots(Tactic.ENGAGE, 16),
                    ability("shove", "Throws back everyone in front of you.", new Burst(1, new Explosion(3.2, 35, 14)))
                            .cooldown(seconds(6))
                            .forBots(Tactic.ATTACK, 3.5),
                    ability(
                                    "quake",
                                    "Jump high, and stun every enemy near the landing.",
                                    new Leap(8, 11, new Explosion(8, 90, 0, Spell.stun(seconds(2)))))
                            .ultimate(1400)
                            .forBots(Tactic.STRIKE, 11));

    public static final Hero RIME = hero("rime", "Control")
            .health(225)
            .magazine(50, seconds(1.5))
            .kit(
                    ability("frost", "A short beam that slows, then freezes.", Hitscan.chillingBeam(7, 8, 10))
                            .every(seconds(0.1))
                            .ammo(1)
                            .forBots(Tactic.ATTACK, 10),
                    ability("icicle", "A fast dart. Head shots count double.", Launch.dart(70, 75))
                            .every(seconds(0.75))
                            .ammo(6)
                            .bothHands()
                            .forBots(Tactic.SNIPE, 10),
                    ability("ice-block", "Nothing can hurt you while you heal in the ice.", new IceBlock(seconds(2.5)))
                            .cooldown(seconds(12))
                            .forBots(Tactic.ESCAPE, 0),
                    ability(
                                    "ice-wall",
                                    "Blocks heroes and shots, and lifts whoever stands there.",
                                    new IceWall(Size.box(5, 3, 1), 400, seconds(4.5), 14))
                            .cooldown(seconds(12))
                            .forBots(Tactic.GUARD, 0),
                    ability(
                                    "whiteout",
                                    "A storm that freezes those who stay in it. Its core can be shot.",
                                    new Area(
                                            18,
                                            300,
                                            seconds(0.6),
                                            16,
                                            seconds(0.3),
                                            new Explosion(7, 9, 0, Spell.chill(22))))
                            .ultimate(1200)
                            .forBots(Tactic.STRIKE, 17));

    public static final Hero SOLDER = hero("solder", "Support")
            .health(200)
            .regenerates(20)
            .magazine(5, seconds(1.6))
            .kit(
                    ability(
                                    "rocket",
                                    "Splash damage. Fire at your feet to fly.",
                                    Launch.rocket(32, 25, new Explosion(3, 40, 9)))
                            .every(seconds(1))
                            .ammo(1)
                            .forBots(Tactic.ATTACK, 40),
                    ability("mend", "Hold on an ally to heal them.", Hitscan.healingBeam(6, 16))
                            .every(seconds(0.18))
                            .bothHands()
                            .forBots(Tactic.HEAL_ALLY, 14),
                    ability("surge", "Heals you and every ally near you.", new Burst(0, new Explosion(8, -70, 0)))
                            .cooldown(seconds(14))
                            .forBots(Tactic.HEAL_AROUND, 7),
                    ability(
                                    "turret",
                                    "Guards a spot until it is destroyed.",
                                    new Summon(
                                            Size.box(0.7, 1.1, 0.7),
                                            120,
                                            seconds(14),
                                            0,
                                            Hitscan.bullet(6, 0),
                                            seconds(0.3),
                                            18))
                            .cooldown(seconds(20))
                            .forBots(Tactic.DEPLOY, 22),
                    ability(
                                    "beacon",
                                    "Heals allies around it fast, until it is shot down.",
                                    new Area(2, 350, seconds(0.3), 20, seconds(0.35), new Explosion(10, -44, 0)))
                            .ultimate(2200)
                            .forBots(Tactic.RALLY, 10));

    public static final Hero QUILL = hero("quill", "Sniper")
            .health(200)
            .magazine(6, seconds(1.6))
            .kit(
                    ability("longshot", "Slow and heavy. Head shots count double.", Hitscan.bullet(50, 1.2))
                            .every(seconds(0.55))
                            .ammo(1)
                            .forBots(Tactic.ATTACK, 60),
                    ability(
                                    "scope",
                                    "Hold to aim far, and to charge a shot to three times its damage.",
                                    new Zoom(3, 0, seconds(1.2), 300))
                            .whileHeld()
                            .forBots(Tactic.SNIPE, 9),
                    ability("grapple", "Pulls you to a wall or a ledge. Jump to let go.", new Grapple(22, 16))
                            .cooldown(seconds(8))
                            .forBots(Tactic.TRAVEL, 22),
                    ability(
                                    "tangle",
                                    "A thrown net that slows those it catches.",
                                    Launch.lob(24, 0, 0, new Explosion(3.5, 35, 0, Spell.slow(seconds(2.5)))))
                            .cooldown(seconds(9))
                            .forBots(Tactic.ATTACK, 14),
                    ability(
                                    "starfall",
                                    "Marks a far spot. Soon after, all enemies in the open there are struck.",
                                    new Area(70, 0, seconds(1.3), 1, 1, new Explosion(8, 320, 10)))
                            .ultimate(1400)
                            .forBots(Tactic.STRIKE, 50));

    public static final Hero KITE = hero("kite", "Support")
            .health(175)
            .regenerates(20)
            .magazine(5, seconds(1.4))
            .kit(
                    ability(
                                    "seedpod",
                                    "A grenade that bounces twice, or bursts on an enemy.",
                                    Launch.lob(28, 2, 20, new Explosion(3, 46, 0)))
                            .every(seconds(0.7))
                            .ammo(1)
                            .forBots(Tactic.ATTACK, 28),
                    ability("glide", "Hold to spring up and sail, faster than anyone runs.", new Glide(9.5, 9, 1.6))
                            .whileHeld()
                            .forBots(Tactic.TRAVEL, 0),
                    ability(
                                    "tailwind",
                                    "You and allies near you heal a little, and run faster for 4 s.",
                                    new Burst(0, new Explosion(10, -40, 0, Spell.haste(seconds(4)))))
                            .cooldown(seconds(9))
                            .forBots(Tactic.HEAL_AROUND, 9),
                    ability(
                                    "balm",
                                    "A thrown flask that heals allies where it breaks.",
                                    Launch.lob(24, 0, 0, new Explosion(4, -80, 0)))
                            .cooldown(seconds(4))
                            .forBots(Tactic.HEAL_ALLY, 18),
                    ability(
                                    "cyclone",
                                    "A whirlwind that drags enemies together. Its core can be shot.",
                                    new Area(20, 300, seconds(0.6), 11, seconds(0.3), new Explosion(8, 14, -9)))
                            .ultimate(1500)
                            .forBots(Tactic.STRIKE, 19));

    public static final List<Hero> ALL = List.of(FLINT, VAULT, RIME, SOLDER, QUILL, KITE);

    private Heroes() {}
}
