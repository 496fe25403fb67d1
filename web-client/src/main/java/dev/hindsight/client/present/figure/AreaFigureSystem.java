package dev.hindsight.client.present.figure;

import dev.hindsight.client.present.ability.AreaKind;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.scene.Sprites;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.area.Area;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import org.joml.Vector3d;

/** Draws an area: its edge in the colour of its side, and inside it, what it does. */
public final class AreaFigureSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Origin.TYPE, AreaFigureSystem::update);

    /** Turns by this from one particle to the next, which spreads any number of them evenly. */
    private static final double GOLDEN_ANGLE = 2.39996;

    private static final double SKY_METRES = 40;

    private AreaFigureSystem() {}

    private static void update(World show, FrameContext context, int entity, Origin origin, Figure figure) {
        if (!(Kits.effect(context.seen, origin.ability) instanceof Area area)) {
            return;
        }
        DrawList list = context.list;
        Vector3d at = figure.feet;
        AreaKind kind = AreaKind.of(area);
        double radius = area.explosion().radius();
        double ticks = context.viewpoint.tickOf(entity, context.seen.tick()) - figure.epochTick;
        double grown = Numbers.clamp(ticks / Math.max(area.delayTicks(), 1), 0.01, 1);
        list.decals.style(Sprite.RING, figure.stance.team, 0.8).lying(at.x, at.y + 0.03, at.z, 0, 1, 0, radius);
        list.decals.style(Sprite.GLOW, kind.colour, 0.7).lying(at.x, at.y + 0.03, at.z, 0, 1, 0, radius * grown);
        switch (kind) {
            case BEACON -> {
                list.sprites
                        .style(Sprite.BEAM, kind.colour, 0.8)
                        .ribbon(at.x, at.y + 1.2, at.z, at.x, at.y + 1.2 + 7 * grown, at.z, 0.7);
                drift(
                        list.sprites.style(Sprite.PLUS, kind.colour, 0.8),
                        at,
                        radius * grown,
                        40,
                        0,
                        list.seconds * 0.4,
                        0.13);
            }
            case STORM -> {
                drift(
                        list.sprites.style(Sprite.PUFF, Colours.WHITE, 0.16),
                        at,
                        radius * grown,
                        16,
                        list.seconds,
                        0,
                        1.3);
                drift(
                        list.sprites.style(Sprite.FLAKE, kind.colour, 1),
                        at,
                        radius * grown,
                        90,
                        list.seconds * 1.6,
                        -list.seconds * 0.6,
                        0.24);
            }
            case WHIRL ->
                drawFunnel(list.sprites.style(Sprite.STREAK, kind.colour, 0.85), at, radius * grown, list.seconds);
            case STRIKE -> {
                double starY = at.y + SKY_METRES * (1 - grown * grown);
                list.decals.style(Sprite.RING, kind.colour, 1).lying(at.x, at.y + 0.05, at.z, 0, 1, 0, radius * grown);
                list.sprites
                        .style(Sprite.BEAM, kind.colour, 0.9)
                        .ribbon(at.x, at.y, at.z, at.x, at.y + SKY_METRES, at.z, 0.4 + 1.6 * grown);
                list.sprites.style(Sprite.FLASH, Colours.WHITE, 1).facing(at.x, starY, at.z, 2.5, list.seconds * 4);
            }
        }
    }

    /** Fills a disc with sprites that circle its middle, and rise or fall through the 3.5 m above it. */
    private static void drift(
            Sprites sprites, Vector3d at, double radius, int count, double turned, double risen, double size) {
        for (int index = 0; index < count; index++) {
            double out = radius * Math.sqrt((index + 0.5) / count);
            double angle = index * GOLDEN_ANGLE + turned;
            double height = risen + index * 0.381;
            sprites.facing(
                    at.x + Math.cos(angle) * out,
                    at.y + 0.2 + 3.5 * (height - Math.floor(height)),
                    at.z + Math.sin(angle) * out,
                    size,
                    0);
        }
    }

    private static void drawFunnel(Sprites sprites, Vector3d at, double radius, double seconds) {
        for (int index = 0; index < 70; index++) {
            double share = index / 70.0;
            // The first few skim the ground, and show the pull from the edge.
            boolean skims = index % 4 == 0;
            double out = skims ? radius * (1 - (share + seconds * 0.8) % 1) : radius * (0.1 + 0.4 * share * share);
            double y = at.y + (skims ? 0.3 : 0.3 + 6 * share);
            double angle = index * GOLDEN_ANGLE + seconds * 7;
            sprites.ribbon(
                    at.x + Math.cos(angle) * out,
                    y,
                    at.z + Math.sin(angle) * out,
                    at.x + Math.cos(angle + 0.9) * out,
                    y + 0.25,
                    at.z + Math.sin(angle + 0.9) * out,
                    0.25);
        }
    }
}
