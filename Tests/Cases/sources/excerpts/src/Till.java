package shop;

/** Takes money. */
@Singleton
public final class Till {
    public static final Till ONE = new Till();
    @Getter private int cents;

    private Till() {}

    @Override
    public void take(final int amount) {
        log("take", amount, cents);
        if (amount > 0) {
            check(amount);
            cents += amount;
        }
    }

    public void take(String note) {
        take(parse(note));
    }

    enum State { OPEN, SHUT }
}
