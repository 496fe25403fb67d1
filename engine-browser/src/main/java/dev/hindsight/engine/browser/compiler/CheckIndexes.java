package dev.hindsight.engine.browser.compiler;

import dev.hindsight.engine.browser.Indexes;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutElementInstruction;

/**
 * Makes a bad array index throw in JavaScript, in place of TeaVM's strict mode. That mode reads the length of every
 * kind of array in one helper, which engines cannot specialise. Here each access reads the length itself.
 */
public final class CheckIndexes extends InstructionRewriter {
    private static final MethodReference CHECK =
            new MethodReference(Indexes.class, "check", int.class, int.class, int.class);

    @Override
    void rewrite(Program program, Instruction instruction) {
        if (instruction instanceof GetElementInstruction read) {
            read.setIndex(checkedIndex(program, read, read.getArray(), read.getIndex()));
        } else if (instruction instanceof PutElementInstruction write) {
            write.setIndex(checkedIndex(program, write, write.getArray(), write.getIndex()));
        }
    }

    private static Variable checkedIndex(Program program, Instruction access, Variable array, Variable index) {
        var length = new ArrayLengthInstruction();
        length.setArray(array);
        length.setReceiver(program.createVariable());
        var check = new InvokeInstruction();
        check.setType(InvocationType.SPECIAL);
        check.setMethod(CHECK);
        check.setArguments(index, length.getReceiver());
        check.setReceiver(program.createVariable());
        access.insertPrevious(length);
        access.insertPrevious(check);
        return check.getReceiver();
    }
}
